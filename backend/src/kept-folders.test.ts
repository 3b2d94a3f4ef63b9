import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok, temporaryFolder, TestServer } from './testing/test-server';

/** Written by earlier releases, with util/keep-data-folder.js. Never change or remove one. */
const KEPT = join(import.meta.dirname, 'testing', 'kept-folders');

test.each(readdirSync(KEPT))('the data folder %s opens with all that it held, and plays on', async (name) => {
  const dataDir = await temporaryFolder();
  cpSync(join(KEPT, name), dataDir, { recursive: true });
  const server = await TestServer.start({ dataDir, databaseUrl: undefined });
  const { token } = await ok(
    server.call('POST /api/v1/auth/login', { email: 'host@example.com', password: 'kept-for-later' }),
  );
  const call = (route, body) => ok(server.call(route, body, token));

  const [{ id, livePin }] = (await call('GET /api/v1/games')).games;
  const { game } = await call(`GET /api/v1/games/${id}`);
  expect(game).toMatchObject({ name: 'Rivers', questions: [{ correctAnswers: ['a'] }, { correctAnswers: ['b'] }] });
  const picture = await (await fetch(server.url + game.thumbnail)).arrayBuffer();
  expect(await sharp(picture).metadata()).toMatchObject({ width: 6, height: 4 });

  const { sessions } = await call(`GET /api/v1/games/${id}/sessions`);
  expect(sessions).toMatchObject([{ playerCount: 1, averageScore: 1000 }]);
  const { players } = await call(`GET /api/v1/sessions/${sessions[0].pin}/report`);
  expect(players).toMatchObject([{ name: 'Zoë', score: 1000, marks: 'r-' }]);

  const credential = 'live'.padEnd(32, '-');
  await call(`POST /api/v1/sessions/${livePin}/commands`, { type: 'next', position: 0 });
  await ok(server.call('PUT /api/v1/play/answer', { position: 1, seq: 1, selection: ['b'] }, credential));
  await call(`POST /api/v1/sessions/${livePin}/commands`, { type: 'end' });
  expect((await ok(server.call('GET /api/v1/play/view', undefined, credential))).seat).toMatchObject({
    name: 'Zoë',
    score: 2000,
  });
});
