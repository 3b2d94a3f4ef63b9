import type { ClientMessage, ServerMessage } from '@bigbrain/core';
import type ReconnectingWebSocket from 'partysocket/ws';
import { observeServerTime } from '../server-clock';
import { API_ROOT } from './call';

const PING_MS = 10_000;
/** A socket that owes a reply and is silent for this long has died without saying so, as happens on Wi-Fi. */
const SILENCE_MS = 2500;

export interface Socket {
  start(): () => void;
  /** Whether the server has spoken on the current connection. */
  isUp(): boolean;
  /** Sends a message that the server must reply to. */
  ask(message: ClientMessage): void;
}

interface Handlers {
  hello(): ClientMessage;
  onMessage(message: ServerMessage): void;
  onDown?(): void;
}

/** A socket that keeps itself connected. */
export function createSocket({ hello, onMessage, onDown }: Handlers): Socket {
  let socket: ReconnectingWebSocket | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;
  let up = false;

  function setUp(value: boolean): void {
    clearTimeout(silence);
    silence = undefined;
    up = value;
    if (!up) onDown?.();
  }

  function ask(message: ClientMessage): void {
    socket?.send(JSON.stringify(message));
    silence ??= setTimeout(() => socket?.reconnect(), SILENCE_MS);
  }

  function ping(): void {
    if (up) ask({ type: 'ping' });
  }

  /** The library is no part of the join screen. Until it has come, or if it cannot, the feed polls. */
  function start(): () => void {
    const stopping = new AbortController();
    import('partysocket/ws').then(
      (library) => stopping.signal.aborted || open(library.default, stopping.signal),
      () => undefined,
    );
    return () => stopping.abort();
  }

  function open(Reconnecting: typeof ReconnectingWebSocket, signal: AbortSignal): void {
    const opened = new Reconnecting(`${location.origin.replace(/^http/, 'ws')}${API_ROOT}/socket`, [], {
      // The random part keeps a whole room from returning in the same instant after a restart.
      minReconnectionDelay: 300 + Math.random() * 700,
      maxReconnectionDelay: 10_000,
      maxEnqueuedMessages: 0,
    });
    socket = opened;
    opened.onopen = () => opened.send(JSON.stringify(hello()));
    opened.onclose = () => setUp(false);
    opened.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      setUp(true);
      if (message.type === 'pong') observeServerTime(message.now);
      else onMessage(message);
    };

    const timer = setInterval(ping, PING_MS);
    document.addEventListener('visibilitychange', ping, { signal });
    window.addEventListener('online', () => opened.reconnect(), { signal });
    window.addEventListener('offline', () => opened.reconnect(), { signal });
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      opened.close();
      setUp(false);
    });
  }

  return { start, ask, isUp: () => up };
}
