import { expect, test } from 'vitest';
import { runSql } from '../testing/database-file';
import { newSession } from '../testing/people';
import { ok, TestServer } from '../testing/test-server';
import { openSocket } from '../testing/test-socket';

test('/healthz fails while the database cannot be read, and recovers by itself', async () => {
  const server = await TestServer.start();
  runSql(server.dataDir, 'alter table migrations rename to elsewhere');
  expect(await server.call('GET /healthz')).toMatchObject({ status: 503, body: { status: 'unavailable' } });
  runSql(server.dataDir, 'alter table elsewhere rename to migrations');
  expect(await ok(server.call('GET /healthz'))).toEqual({ status: 'ok' });
});

test('metrics are off unless asked for, and name routes but no player', async () => {
  expect((await (await TestServer.start()).call('GET /metrics')).status).toBe(404);
  const server = await TestServer.start({ metrics: true });
  const ana = await (await newSession(server)).joinClassic('Ana');
  await ok(ana.get('status'));
  await openSocket(server);
  const { text } = await server.call('GET /metrics');
  expect(text).toContain('_count{method="GET",route="/play/:playerId/status",status="200"} 1\n');
  expect(text).toContain('\nbigbrain_sockets 1\n');
  expect(text).not.toContain(String(ana.playerId));
});

test.each([
  { trustProxy: 0, neighbour: 429 },
  { trustProxy: 1, neighbour: 400 },
])('with $trustProxy proxies, only what a proxy wrote tells clients apart', async ({ trustProxy, neighbour }) => {
  const server = await TestServer.start({ trustProxy });
  const guess = async (forwarded) => {
    const body = JSON.stringify({ email: 'ana@example.com', password: 'a wrong one' });
    const headers = { 'x-forwarded-for': forwarded };
    return (await fetch(`${server.url}/api/v1/auth/login`, { method: 'POST', headers, body })).status;
  };
  for (let count = 0; count < 10; count++) await guess(`198.51.100.${count}, 192.0.2.1`);
  expect([await guess('198.51.100.99, 192.0.2.1'), await guess('192.0.2.2')]).toEqual([429, neighbour]);
});
