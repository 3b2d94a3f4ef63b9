import { GRACE_MS } from '@bigbrain/core';
import { describe, expect, test } from 'vitest';
import { newSession } from '../../testing/people';
import { ok, refusal, stopClock, TestServer } from '../../testing/test-server';

const joining = (server: TestServer, pin: string) => (name: string, credential?: string) =>
  server.call(`POST /api/v1/sessions/${pin}/players`, { name, credential });

describe('joining', () => {
  test('each way of being turned away has its reason', async () => {
    const server = await TestServer.start({ tuning: { playersPerSession: 2 } });
    const session = await newSession(server);
    const join = joining(server, session.pin);
    await ok(join('Ana'));
    expect(await refusal(join(' ANA '))).toBe('409 name-taken');
    expect(await refusal(join('\u200b'))).toBe('400 name-missing');
    expect(await refusal(join('x'.repeat(25)))).toBe('400 name-too-long');
    expect(await refusal(join('x'.repeat(9000)))).toBe('413 too-large');
    expect(await refusal(join('Ben', 'short'))).toBe('400 bad-request');
    expect(await refusal(joining(server, '000000')('Ben'))).toBe('404 unknown-session');
    await ok(join('Ben'));
    expect(await refusal(join('Cai'))).toBe('409 room-full');
    await session.open(0);
    expect(await refusal(join('Cai'))).toBe('409 already-begun');
    await session.end();
    expect(await refusal(join('Cai'))).toBe('409 session-ended');
  });

  test('a repeat with the same credential gets the same seat, even once the game has begun', async () => {
    const server = await TestServer.start();
    const session = await newSession(server);
    const join = (pin = session.pin) => joining(server, pin)('Ana', 'c'.repeat(32));
    const [first, twin] = await Promise.all([ok(join()), ok(join())]);
    expect((await session.open(0)).playerCount).toBe(1);
    expect([twin, await ok(join())]).toEqual([first, first]);
    expect(await refusal(join((await newSession(server)).pin))).toBe('400 bad-request');
  });

  test("another frontend's session is closed to our screens", async () => {
    const server = await TestServer.start();
    const session = await newSession(server, { questions: [] });
    expect(await refusal(joining(server, session.pin)('Ana'))).toBe('409 foreign-session');
    const { playerId } = await session.joinClassic('Ben');
    expect(await refusal(server.call('GET /api/v1/play/view', undefined, String(playerId)))).toBe(
      '409 foreign-session',
    );
  });
});

describe('answering', () => {
  test('the highest number wins, a repeat is acknowledged again, and an empty selection clears', async () => {
    const session = await newSession(await TestServer.start());
    const ana = await session.join('Ana');
    await session.open(0);
    await ok(ana.answer(0, 2, 'a'));
    await ok(ana.answer(0, 2, 'a'));
    expect(await refusal(ana.answer(0, 1, 'b'))).toBe('409 stale-answer');
    expect((await ana.view()).seat).toMatchObject({ selection: ['a'], seq: 2 });
    expect((await session.view()).stage).toMatchObject({ answered: 1 });
    await ok(ana.answer(0, 3));
    expect((await session.view()).stage).toMatchObject({ answered: 0 });
  });

  test('an answer out of turn, impossible or from nobody changes nothing', async () => {
    const server = await TestServer.start();
    const session = await newSession(server);
    const ana = await session.join('Ana');
    expect(await refusal(ana.answer(0, 1, 'a'))).toBe('409 not-started');
    await session.open(0);
    expect(await refusal(ana.answer(1, 1, 'a'))).toBe('400 bad-selection');
    expect(await refusal(ana.answer(0, 1, 'a', 'b'))).toBe('400 bad-selection');
    expect(await refusal(ana.answer(0, 0, 'a'))).toBe('400 bad-request');
    expect(await refusal(server.call('GET /api/v1/play/view', undefined, session.host.token))).toBe(
      '404 unknown-player',
    );
    await session.reveal(0);
    expect(await refusal(ana.answer(0, 1, 'a'))).toBe('409 too-late');
    expect((await ana.view()).seat.outcome).toEqual({ verdict: 'unanswered', points: 0 });
  });

  test('an answer within the grace counts for half', async () => {
    const clock = stopClock();
    const session = await newSession(await TestServer.start());
    const ana = await session.join('Ana');
    await session.open(0);
    clock.advance(600_000 + GRACE_MS);
    await ok(ana.answer(0, 1, 'a'));
    await session.end();
    expect((await ana.results()).score).toBe(500);
  });

  test('results wait for the end, which may come in the lobby', async () => {
    const session = await newSession(await TestServer.start());
    const ana = await session.join('Ana');
    expect(await refusal(ana.call('GET /api/v1/play/results'))).toBe('409 session-live');
    await session.end();
    expect(await ana.results()).toMatchObject({ name: 'Ana', score: 0, playerCount: 1, questions: [] });
  });
});
