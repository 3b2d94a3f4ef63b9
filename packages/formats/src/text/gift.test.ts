import { expect, test } from 'vitest';
import { lines, notes, questions } from '../testing/reading';

test.each([
  ['::T:: Red?{~sky =blood}', 'Red? | sky | *blood'],
  ['Cats {~barks ~=purr} softly.', 'Cats _____ softly. | barks | *purr'],
  ['Ice is hot.{F}";', 'Ice is hot. | True | *False'],
  ['Even?{~%50%2 ~%-100%3 ~%50%4}', 'Even? | *2 | 3 | *4'],
  ['Sign\\: which?{=\\= ~\\~ ~\\\\n}', 'Sign: which? | *= | ~ | \\n'],
  ['Solve:{\n=x = 2\n\n~x = 3\n}', 'Solve: | *x = 2 | x = 3'],
  ['[html]<p>Is \\(\\frac{1}{2}\\) &lt; 1?</p>{=<b>yes</b> ~[plain]<b>}', 'Is $$\\frac{1}{2}$$ < 1? | *yes | <b>'],
  ['Is a<b & b>c?{=so ~not}', 'Is a<b & b>c? | *so | not'],
])('GIFT %s is understood', async (gift, expected) => {
  expect(await lines(gift)).toEqual([expected]);
});

test('questions need no blank line between them', async () => {
  expect(await lines('$CATEGORY: a\nOne?{=a ~b}\n// note\nTwo?{\n~a\n=b\n}\n::3::Three?{T}')).toHaveLength(3);
});

test('feedback becomes the explanation', async () => {
  const read = await questions('One?{=a#Well done ~b#No}\n\nTwo?{=a#Yes ~b ####In general}');
  expect(read.map(({ explanation }) => explanation)).toEqual(['Well done', 'In general']);
});

test('what cannot be played is named by its line, and an open brace costs one question', async () => {
  const gift = 'A?{=x =y}\n\nB?{#3:1}\n\nC?{=a->b =c->d}\n\nD?{=a ~b\n\nE?{=a ~%50%b}';
  expect(await lines(gift)).toEqual(['E? | *a | b']);
  expect(await notes(gift)).toEqual([
    'skipped line 1: unsupported-typed',
    'skipped line 3: unsupported-number',
    'skipped line 5: unsupported-type',
    'skipped line 7: unclosed-answers',
    'changed line 9: partial-credit',
  ]);
});
