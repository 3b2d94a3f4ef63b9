import { LIMITS } from '@bigbrain/core';
import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { Hub } from './hub';

const GOING_AWAY = 1001;

export async function socketRoute(app: FastifyInstance, hub: Hub): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: LIMITS.playerMessageBytes },
    // A broken or oversized frame is the client's fault, and ws is already closing the socket with the reason.
    errorHandler: (error) => app.log.debug({ err: error }, 'A socket broke the protocol'),
    preClose(done) {
      hub.stop();
      for (const socket of app.websocketServer.clients) socket.close(GOING_AWAY);
      done();
    },
  });
  app.get('/api/v1/socket', { websocket: true }, (socket, request) => hub.accept(socket, request.ip));
}
