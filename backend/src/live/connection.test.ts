import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Connection, type ConnectionContext } from './connection';

async function connect() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  return {
    client,
    socket,
    connection: new Connection(socket, request.socket, '127.0.0.1', { helloMs: 600_000 } as ConnectionContext),
  };
}

test('a client that never reads is dropped before much is held for it', async () => {
  const { client, socket, connection } = await connect();
  client.pause();
  let mostHeld = 0;
  for (let sent = 0; sent < 1000 && socket.readyState === socket.OPEN; sent++) {
    mostHeld = Math.max(mostHeld, socket.bufferedAmount);
    connection.send('x'.repeat(100_000));
  }
  expect(socket.readyState).not.toBe(socket.OPEN);
  expect(mostHeld).toBeLessThan(2_000_000);
});

test.each(['ping', 'pong'] as const)('a client that floods with %s frames is dropped', async (kind) => {
  const { client } = await connect();
  const closed = new Promise((resolve) => client.on('close', resolve));
  for (let sent = 0; sent < 2000; sent++) client[kind]();
  expect(await closed).toBe(1006);
});
