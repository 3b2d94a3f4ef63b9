import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../store/store';
import { runSql } from '../../testing/database-file';
import { databaseUrlFor } from '../../testing/test-database';
import { newSession } from '../../testing/people';
import { ok, refusal, TestServer } from '../../testing/test-server';
import { importStock } from './import-stock';
import { readStockFile } from './stock-file';

const email = 'Ana@example.com';
const at = (seconds) => new Date(Date.UTC(2025, 3, 24, 9, 0, 0, seconds * 1000)).toISOString();
const given = (start, end, answers, correct) => ({
  questionStartedAt: at(start),
  answeredAt: at(end),
  answers,
  correct,
});
const unanswered = { questionStartedAt: null, answeredAt: null, answers: [], correct: false };
const questions = [
  { duration: 5, correctAnswers: [0, 1], own: { deep: null } },
  { duration: '5', correctAnswers: ['x'] },
];
const players = [
  { name: 'Sam', answers: [given(0, 2.5, [1, 0], true), given(10, 15.25, ['x'], true)] },
  { name: 'Sam', answers: [given(0, 1, ['0', '1'], false), unanswered] },
];

function stock(gameId = 7, pin = '123456') {
  const session = { gameId: String(gameId), position: 1, isoTimeLastQuestionStarted: at(10), active: false, questions };
  return {
    admins: { [email]: { name: 'Ana', password: 'abc' } },
    games: { [gameId]: { owner: email, title: 'Rivers', questions } },
    sessions: { [pin]: { ...session, players: { 111111111: players[0], 222222222: players[1] } } },
  };
}

async function target() {
  const server = await TestServer.start();
  const store = await openStore(
    { dataDir: server.dataDir, databaseUrl: databaseUrlFor(server.dataDir) },
    { shared: true },
  );
  onTestFinished(() => store.close());
  const logIn = () => server.call('POST /admin/auth/login', { email, password: 'abc' });
  const get = async (path) => ok(server.call(`GET ${path}`, undefined, (await ok(logIn())).token));
  return { server, logIn, get, bring: (file) => importStock(store, readStockFile(JSON.stringify(file))) };
}

test('games come over untouched, and results with their verdicts and times, even late or under one name', async () => {
  const { server, get, bring } = await target();
  expect((await bring(stock())).notes).toEqual([`${email} has a weak password, which still works.`]);
  expect((await get('/admin/games')).games).toEqual([
    { ...stock().games[7], id: 7, active: null, oldSessions: [123456] },
  ]);
  expect((await get('/admin/session/123456/results')).results).toEqual(players);
  expect((await get('/admin/session/123456/status')).results).toMatchObject({ active: false, position: 1, questions });
  expect(await refusal(server.call('GET /play/111111111/results'))).toMatch(/^400 Player ID/);
});

test('a taken id or PIN is replaced, and a second run still adds nothing', async () => {
  const { server, get, bring } = await target();
  const other = await newSession(server);
  const file = stock(other.gameId, other.pin);
  await bring(file);
  const present = { added: 0, present: 1, leftOut: 0 };
  expect((await bring(file)).counts).toEqual({ accounts: present, games: present, sessions: present });
  const { games } = await get('/admin/games');
  expect(games).toMatchObject([{ title: 'Rivers', oldSessions: [expect.any(Number)] }]);
  expect((await get(`/admin/session/${games[0].oldSessions[0]}/results`)).results).toEqual(players);
  expect(await other.host.classicGames()).toMatchObject([{ id: other.gameId, active: Number(other.pin) }]);
});

test('what cannot come over as it was is named', async () => {
  const { bring } = await target();
  const file = stock();
  const session = file.sessions[123456];
  file.admins = { [email]: { password: 'long enough' }, 'ana@example.com': {}, admin: {} };
  file.games[8] = { owner: 'admin' };
  file.sessions[234567] = { ...session, gameId: '9' };
  file.sessions[123456] = {
    ...session,
    active: true,
    players: { 1: { name: 'Kim', answers: [given(0, 1, [2], true)] } },
  };
  expect((await bring(file)).notes).toEqual([
    'Account "ana@example.com" was left out: another in the file differs only in case or spaces.',
    'Account "admin" was left out: it is not a valid email address.',
    'Game 8 was left out: its owner has no account.',
    'Session 123456 was still running, and is now ended.',
    'Session 123456: 1 of its verdicts contradicted the key, and now follow it.',
    'Session 234567 was left out: its game, 9, is missing.',
  ]);
});

test('a failure at the last write leaves nothing behind', async () => {
  const { server, logIn, bring } = await target();
  runSql(server.dataDir, 'drop table attempts');
  await expect(bring(stock())).rejects.toThrow('attempts');
  expect(await refusal(logIn())).toBe('400 Invalid username or password');
});

test('a time reads the same with a space for its T, or an offset with no colon', () => {
  const json = JSON.stringify(stock());
  expect(readStockFile(json.replaceAll('T09', ' 11').replaceAll('Z"', '+0200"'))).toEqual(readStockFile(json));
});

test('a bad file is refused with the place, and without quoting a password', () => {
  expect(() => readStockFile('{"admins": {"a": {"password": hunter2}}}')).toThrow(
    /^It is not plain JSON, or it is cut short\.$/,
  );
  expect(() => readStockFile(JSON.stringify({ ...stock(), games: { 7: [] } }))).toThrow(
    'At games.7: a game must be an object',
  );
});
