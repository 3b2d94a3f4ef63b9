import { readFileSync } from 'node:fs';
import { fill } from '@bigbrain/core';
import { expect, test } from 'vitest';
import { readGameFile } from './game-file';
import { PROBLEM_TEXTS } from './problem';

const QUESTION = {
  id: 'q1',
  type: 'single',
  text: 'Où est “Nîmes”?',
  duration: 20,
  points: 1000,
  answers: [
    { id: 'a', text: 'Gard' },
    { id: 'b', text: 'Jura' },
  ],
  correctAnswers: ['a'],
};
const GAME = { format: 'bigbrain/1', name: 'Towns', questions: [QUESTION] };

const read = (bytes) => readGameFile(bytes, Math.random);
const complaints = (content) =>
  read(Buffer.from(typeof content === 'string' ? content : JSON.stringify(content))).problems.map(
    ({ code, params = {}, question }) => `${question?.number ?? '-'}: ${fill(PROBLEM_TEXTS[code], params)}`,
  );

test('the sample game is sound, and has every type and a picture', () => {
  const { game } = read(readFileSync(new URL('../../../2.5.json', import.meta.url)));
  expect(new Set(game.questions.map(({ type }) => type))).toEqual(new Set(['single', 'multiple', 'judgement']));
  expect(game.questions.some(({ media }) => media?.kind === 'image')).toBe(true);
});

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
])('a file saved as %s reads like a clean one', (_, encode) => {
  expect(read(encode(JSON.stringify(GAME)))).toEqual({ game: GAME });
});

test.each([
  [{ type: 'essay' }, '"type" must be one of: single, multiple, judgement.'],
  [{ answers: undefined }, '"answers" is missing.'],
  [{ duration: -5 }, '"duration" is too small.'],
  [{ points: 'many' }, '"points" has the wrong kind of value (expected: number).'],
  [{ text: 'x'.repeat(2001) }, '"text" can have at most 2000 characters.'],
  [{ correctAnswers: ['z'] }, 'The right answer is not one of its answers.'],
  [{ correctAnswers: ['a', 'b'] }, 'Exactly one answer must be right.'],
])('a fault is named with its question: %#', (change, text) => {
  expect(complaints({ ...GAME, questions: [QUESTION, { ...QUESTION, id: 'q2', ...change }] })).toEqual([`2: ${text}`]);
});

test.each([
  ['', /empty/],
  ['{"name": ', /not valid JSON/],
  ['[1, 2]', /no list of "questions"/],
  [{ ...GAME, format: 'bigbrain/9' }, /"bigbrain\/9"/],
  [{ ...GAME, questions: [QUESTION, QUESTION] }, /own id/],
  [{ ...GAME, questions: Array(1001).fill(QUESTION) }, /limit of 1000/],
])('a file that is no game says why: %#', (content, reason) => {
  expect(complaints(content)).toEqual([expect.stringMatching(reason)]);
});
