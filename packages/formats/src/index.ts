export { decodeText } from './decode-text';
export * from './problem';
export { readQuiz } from './read-quiz';
export type { ReadGame, ReadOptions, ReadResult } from './read-result';
