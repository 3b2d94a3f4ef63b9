import { once } from 'node:events';
import { serverMessageSchema, type ClientMessage, type ServerMessage } from '@bigbrain/core';
import { expect, onTestFinished } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import { eventually, type Reachable } from './test-server';

export async function openSocket(server: Reachable, hello?: ClientMessage, options?: ClientOptions) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/v1/socket`, options);
  onTestFinished(() => socket.terminate());
  const frames: string[] = [];
  socket.on('message', (data) => frames.push(String(data)));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');

  const messages = () => frames.map((frame) => serverMessageSchema.parse(JSON.parse(frame)));
  const all = <Type extends ServerMessage['type']>(type: Type) =>
    messages().filter((message): message is Extract<ServerMessage, { type: Type }> => message.type === type);
  const send = (message: ClientMessage | string) =>
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  const receives = (message: object) =>
    eventually(() => expect(messages()).toContainEqual(expect.objectContaining(message)));

  /** Resolves once all that the server has sent so far has arrived. */
  async function flush(): Promise<void> {
    const pongs = all('pong').length;
    send({ type: 'ping' });
    await eventually(() => expect(all('pong').length).toBeGreaterThan(pongs));
  }

  if (hello) {
    send(hello);
    await eventually(() => expect(frames).not.toHaveLength(0));
  }
  return { frames, closed, messages, all, send, receives, flush };
}
