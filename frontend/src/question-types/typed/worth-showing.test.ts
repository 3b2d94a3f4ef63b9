import { expect, test } from 'vitest';
import { worthShowing } from './worth-showing';

test('a right answer is shown however few gave it, and a near miss before a wild one', () => {
  const entries = [
    ['Bach', 5],
    ['Adams', 1],
    ['Tchaikovsky', 1],
    ['Tschaikowski', 1],
  ].map(([text, count]) => ({ text, count, right: text === 'Tchaikovsky', hidden: false }));
  expect(worthShowing(entries, ['Tchaikovsky'], 3).map(({ text }) => text)).toEqual([
    'Tchaikovsky',
    'Bach',
    'Tschaikowski',
  ]);
});
