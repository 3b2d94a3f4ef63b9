import { decodeText } from './decode-text';
import { readOwnGame } from './json/own-game';
import { Unreadable, type ReadOptions, type ReadResult } from './read-result';

export async function readQuiz(input: Uint8Array | string, options: ReadOptions): Promise<ReadResult> {
  try {
    const text = typeof input === 'string' ? input : decodeText(input);
    return { status: 'read', format: 'BigBrain', games: [readOwnGame(JSON.parse(text), options.random)] };
  } catch (error) {
    return { status: 'refused', problem: error instanceof Unreadable ? error.problem : { code: 'not-a-quiz' } };
  }
}
