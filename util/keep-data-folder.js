// Keeps a data folder written by this checkout's build, which every later release must open.
// After adding a migration: npm run build && node util/keep-data-folder.js schema-NUMBER
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import sharp from 'sharp';
import { ROOT } from './bootstrap/paths.js';

const [name = ''] = process.argv.slice(2);
if (!/^[\w-]+$/.test(name)) throw new Error('Name the new folder, such as schema-6.');
const command = join(ROOT, 'dist', 'bigbrain.js');
const kept = join(ROOT, 'backend', 'src', 'testing', 'kept-folders', name);

/** @param {{ stdout: import('node:stream').Readable }} server */
async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    if (line.includes('"Started"')) return `http://127.0.0.1:${JSON.parse(line).port}`;
  }
  throw new Error('The server did not start.');
}

/** @typedef {(route: string, body: object, secret?: string) => Promise<Record<string, string>>} Call */

/**
 * A team game that has ended with a hidden entry, and homework that is half done.
 * @param {Call} call
 * @param {string | undefined} token
 */
async function fillTeamsAndHomework(call, token) {
  const asked = { text: 'Which lake?', duration: 20, untimed: true, points: 1000, answers: [] };
  const questions = [
    { ...asked, id: 'name', type: 'typed', correctAnswers: ['Léman'], ignoreAccents: true },
    { ...asked, id: 'depth', type: 'number', correctAnswers: ['310'], nearest: true },
  ];
  const options = { teams: { names: ['Owls', 'Foxes'], pick: 'choose' } };
  const { id } = await call('POST /games', { format: 'bigbrain/1', name: 'Lakes', options, questions }, token);

  const { pin } = await call(`POST /games/${id}/sessions`, {}, token);
  const order = (/** @type {object} */ body) => call(`POST /sessions/${pin}/commands`, body, token);
  const { credential: member } = await call(`POST /sessions/${pin}/players`, { name: 'Zoë', team: 1 });
  await order({ type: 'next', position: -1 });
  await call('PUT /play/answer', { position: 0, seq: 1, selection: ['leman'] }, member);
  await order({ type: 'hide', position: 0, text: 'leman', hidden: true });
  await order({ type: 'end' });

  const terms = { closesAt: Date.now() + 86_400_000, feedback: 'closing' };
  const homework = await call(`POST /games/${id}/homework`, terms, token);
  const credential = 'homework'.padEnd(32, '-');
  await call(`POST /sessions/${homework.pin}/players`, { name: 'Zoë', credential });
  await call('POST /play/step', { type: 'next', position: -1 }, credential);
  await call('PUT /play/answer', { position: 0, seq: 1, selection: ['Leman'] }, credential);
  await call('POST /play/step', { type: 'next', position: 0 }, credential);
}

/** @param {string} url */
async function fill(url) {
  /** @type {Call} */
  const call = async (route, body, secret) => {
    const [method, path] = route.split(' ');
    const headers = { authorization: `Bearer ${secret}` };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return JSON.parse(await response.text());
  };
  const { token } = await call('POST /auth/register', {
    email: 'host@example.com',
    password: 'kept-for-later',
    name: 'Host',
  });
  await fillTeamsAndHomework(call, token);
  const picture = await sharp({ create: { width: 6, height: 4, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const answers = [
    { id: 'a', text: 'Nile' },
    { id: 'b', text: 'Río Negro' },
  ];
  const questions = ['a', 'b'].map((key) => ({
    id: `q-${key}`,
    type: 'single',
    text: 'Which river?',
    duration: 600,
    points: 1000,
    answers,
    correctAnswers: [key],
  }));
  const thumbnail = `data:image/png;base64,${picture.toString('base64')}`;
  const game = { format: 'bigbrain/1', name: 'Rivers', thumbnail, options: { scoring: 'accuracy' }, questions };
  const { id } = await call('POST /games', game, token);

  for (const state of ['ended', 'live']) {
    const { pin } = await call(`POST /games/${id}/sessions`, {}, token);
    const order = (/** @type {object} */ body) => call(`POST /sessions/${pin}/commands`, body, token);
    const credential = state.padEnd(32, '-');
    await call(`POST /sessions/${pin}/players`, { name: 'Zoë', credential });
    await order({ type: 'next', position: -1 });
    await call('PUT /play/answer', { position: 0, seq: 1, selection: ['a'] }, credential);
    await order({ type: 'reveal', position: 0 });
    if (state === 'ended') await order({ type: 'end' });
  }
}

const data = mkdtempSync(join(tmpdir(), 'bigbrain-kept-'));
// With no environment, so that no BIGBRAIN_DATABASE_URL can point it at a real database.
const server = spawn(process.execPath, [command, 'serve', '--host', '127.0.0.1', '--port', '0', '--data', data], {
  env: {},
  stdio: ['ignore', 'pipe', 'inherit'],
});
const ended = once(server, 'exit');
try {
  await fill(await addressOf(server));
  mkdirSync(kept, { recursive: true });
  execFileSync(process.execPath, [command, 'backup', join(kept, 'bigbrain.db'), '--data', data], {
    env: {},
    stdio: 'inherit',
  });
} finally {
  server.kill();
  await ended;
  rmSync(data, { recursive: true, force: true });
}
