import { readQuiz } from '@bigbrain/formats';
import type { Reading } from './read-in-worker';

self.onmessage = async ({ data: { input, ...options } }: MessageEvent<Reading>) => {
  self.postMessage(await readQuiz(input, { ...options, random: Math.random }));
};
