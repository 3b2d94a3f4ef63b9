import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { LIMITS } from '@bigbrain/core';
import proxyAddress from '@fastify/proxy-addr';
import type { FastifyInstance } from 'fastify';
import { WebSocketServer } from 'ws';
import type { Hub } from './hub';

declare module 'fastify' {
  interface FastifyInstance {
    websocketServer: WebSocketServer;
  }
}

const SOCKET_PATH = /^\/api\/v1\/socket\/?(\?|$)/;
const GOING_AWAY = 1001;

/** Takes sockets beside Fastify's routing, whose request and reply would stay in memory for as long as each is open. */
export function socketRoute(app: FastifyInstance, hub: Hub, trustedProxies: number): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.playerMessageBytes });
  app.decorate('websocketServer', sockets);

  // A broken or oversized frame is the client's fault, and ws is already closing the socket with the reason.
  const noteFault = (error: Error): void => app.log.debug({ err: error }, 'A socket broke the protocol');
  const addressOf = (request: IncomingMessage): string =>
    trustedProxies > 0
      ? proxyAddress(request, (_address, hop) => hop < trustedProxies)
      : (request.socket.remoteAddress ?? '');

  app.server.on('upgrade', (request: IncomingMessage, wire: Duplex, head: Buffer) => {
    if (SOCKET_PATH.test(request.url ?? ''))
      sockets.handleUpgrade(request, wire, head, (socket) =>
        hub.accept(socket.on('error', noteFault), wire, addressOf(request)),
      );
    else wire.on('error', noteFault).end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => wire.destroy());
  });

  app.addHook('preClose', (done) => {
    sockets.close();
    for (const socket of sockets.clients) socket.close(GOING_AWAY);
    done();
  });
}
