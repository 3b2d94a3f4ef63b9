import { createInterface } from 'node:readline';
import { QUIT, type PlainGame } from './game';
import { printable } from './text';

/** The lines of standard input, trimmed, which also takes off a byte order mark. */
export async function* inputLines(): AsyncGenerator<string> {
  try {
    for await (const text of createInterface({ input: process.stdin, crlfDelay: Infinity })) yield text.trim();
  } finally {
    // A writer that keeps the pipe open must not keep a finished command alive.
    process.stdin.destroy();
  }
}

/** Resolves to false once nobody reads any more, as after `| head`. */
export function send(content: string | Uint8Array): Promise<boolean> {
  // The callback gets the error too. Without a listener it would also be thrown.
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(content, (error) => {
      if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') reject(error);
      else resolve(!error);
    });
  });
}

export const print = (lines: string[]): Promise<boolean> =>
  send(lines.map((text) => `${printable(text).trimEnd()}\n`).join(''));

export async function playPlain<State>(game: PlainGame<State>): Promise<void> {
  let state = game.start;
  if (!(await print(game.describe(state, null))) || game.isOver(state)) return;
  for await (const text of inputLines()) {
    const next = game.enter(state, text);
    if (next === QUIT) return;
    if (next === state) continue;
    if (!(await print(game.describe(next, state))) || game.isOver(next)) return;
    state = next;
  }
}
