import { expect, test } from 'vitest';
import { newHost, newSession, PASSWORD } from '../testing/people';
import { game, question } from '../testing/sample-games';
import { ok, TestServer } from '../testing/test-server';

const ODD = 'a\0b\ud800';

test('a NUL or half a character is kept or refused, wherever text goes, and never fails the server', async () => {
  const server = await TestServer.start();
  const session = await newSession(server, {
    name: ODD,
    questions: [{ text: ODD, duration: 60, correctAnswers: [ODD] }],
  });
  const ana = await session.joinClassic(`Ana${ODD}`);
  await session.tryCommand({ type: 'rename', seatId: 1, name: ODD });
  await ok(session.host.mutate(session.gameId, 'ADVANCE'));
  await ok(ana.answer(ODD));
  await ok(session.host.mutate(session.gameId, 'END'));
  expect(await ok(ana.get('results'))).toMatchObject([{ answers: [ODD], correct: true }]);
  expect(await session.host.classicGames()).toMatchObject([{ name: ODD }]);
  expect((await session.host.create(game([question('q1', { text: 'a\0b' })]))).game.questions[0].text).toBe('a\0b');

  await session.host.call('PUT /admin/games', { games: [{ owner: `${session.host.email}\0` }] });
  for (const email of [`${ODD}@example.com`, 'hana@example.com']) {
    await server.call('POST /api/v1/auth/register', { email, password: PASSWORD + ODD, name: ODD });
    await server.call('POST /api/v1/auth/login', { email, password: PASSWORD + ODD });
  }
  for (const route of ['GET /play/%00/status', 'GET /api/v1/media/%00', 'GET /admin/session/%00/status']) {
    expect((await session.host.call(route)).status).toBeLessThan(500);
  }
  expect(server.logs).toEqual([]);
});

test('numbers too large or too fine for a column never fail the server', async () => {
  const server = await TestServer.start();
  const huge = Number.MAX_SAFE_INTEGER;
  const host = await newHost(server);
  await ok(host.put([{ id: huge }, { id: 1e30 }, { id: 1.5 }]));
  expect(await host.classicGames()).toMatchObject([{ id: huge }, {}, {}]);
  for (const id of [huge - 1, 1e20, 1.5]) await host.mutate(id, 'START');

  const classic = await newSession(server, { questions: [1e300, 100.00001].map((duration) => ({ duration })) });
  for (const step of ['ADVANCE', 'ADVANCE']) await ok(classic.host.mutate(classic.gameId, step));

  const session = await newSession(server);
  const ana = await session.join('Ana');
  await session.open(0);
  await ana.answer(huge, 1, 'a');
  await ana.answer(0, huge, 'a');
  await session.tryCommand({ type: 'remove', seatId: huge });
  expect(server.logs).toEqual([]);
});
