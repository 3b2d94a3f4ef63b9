import i18next from 'i18next';
import { expect, test } from 'vitest';

test.each([
  ['ليلى', 'Continue as \u2068ليلى\u2069'],
  ['דוד 7', 'Continue as \u2068דוד 7\u2069'],
  ["O'Neil <b>", "Continue as O'Neil <b>"],
  ['$t(brand) {{name}}', 'Continue as $t(brand) {{name}}'],
])('%s stays itself, and keeps its direction, inside a sentence', (name, sentence) => {
  expect(i18next.t('join.continueAs', { name })).toBe(sentence);
});
