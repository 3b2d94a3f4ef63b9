import { VERDICTS } from '@bigbrain/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeGame, writeTemplate } from '.';
import { readQuiz } from '..';
import { aGame, seededRandom } from '../../../core/src/testing/builders';
import { EXAMPLES } from './examples';
import { asking } from './testing/questions';

const PIECES = [
  ...`007 1/2 1,5 1 2 0 A B True =1+1 -5 + @a ' '= " , ; | { } ~ = # #### :: -> // \\ \\n %50% [html] <b> </b> &amp; & < _x0041_ $CATEGORY: * é 水 שלום 👨‍👩‍👧 word`.split(
    ' ',
  ),
  ...[' ', 'a\nb', 'a\n\nb'],
];
const anyText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim())
  .filter(Boolean);

const anyMedia = fc.constantFrom(
  { kind: 'youtube', url: 'https://youtu.be/abcdefghijk?t=5' },
  { kind: 'image', url: 'https://example.org/a.png', alt: '' },
);

function anyGame(mostAnswers) {
  const question = fc.constantFrom('single', 'multiple', 'judgement').chain((type) => {
    const choices = fc.uniqueArray(anyText, { minLength: 2, maxLength: mostAnswers });
    return (type === 'judgement' ? fc.constant(VERDICTS) : choices).chain((texts) => {
      const right = fc.subarray([...texts.keys()], { minLength: 1, maxLength: type === 'multiple' ? texts.length : 1 });
      const fields = fc.record(
        {
          text: anyText,
          duration: fc.constantFrom(5, 20, 90, 240),
          points: fc.constantFrom(0, 1, 1000, 2500),
          explanation: anyText,
          media: anyMedia,
        },
        { requiredKeys: ['text', 'duration', 'points'] },
      );
      return fc.tuple(right, fields).map(([key, rest]) => asking(texts, key, { type, ...rest }));
    });
  });
  return fc
    .array(question, { minLength: 1, maxLength: 4 })
    .map((all) => aGame(all.map((one, at) => ({ ...one, id: `q${at}` }))));
}

async function readBack({ bytes }) {
  const result = await readQuiz(bytes, { random: seededRandom() });
  expect(result.problem ?? result.doubt).toBeUndefined();
  expect(result.games).toHaveLength(1);
  return result.games[0].game;
}

/** The texts, the order of the answers and the key, with the fields that the format holds. */
const essence = ({ questions }, fields) =>
  questions.map((question) => ({
    text: question.text,
    answers: question.answers.map(({ id, text }) => [text, question.correctAnswers.includes(id)]),
    ...Object.fromEntries(fields.map((field) => [field, question[field]])),
  }));

const EVERY_FIELD = ['type', 'duration', 'points', 'explanation', 'media'];

it('reads back the very same game from JSON, with its pictures, options and unfinished questions', async () => {
  const property = fc.asyncProperty(anyGame(6), fc.string({ unit: 'binary' }), async ({ questions }, text) => {
    const unfinished = asking([text, ''], [], { id: 'last', text });
    const game = aGame([...questions, unfinished], {
      thumbnail: 'data:image/png;base64,AAAA',
      options: { lateJoin: true },
    });
    expect(await readBack(await writeGame(game, 'json'))).toEqual(game);
  });
  await fc.assert(property);
});

it('reads back the same questions from CSV', async () => {
  const property = fc.asyncProperty(anyGame(6), async (game) => {
    expect(essence(await readBack(await writeGame(game, 'csv')), EVERY_FIELD)).toEqual(essence(game, EVERY_FIELD));
  });
  await fc.assert(property);
});

it("reads back the same questions from Kahoot's layout, unless it warned of their markup", async () => {
  const property = fc.asyncProperty(anyGame(4), async (game) => {
    const file = await writeGame(game, 'xlsx');
    fc.pre(file.losses.every(({ code }) => code !== 'markup'));
    expect(essence(await readBack(file), ['duration'])).toEqual(essence(game, ['duration']));
  });
  await fc.assert(property);
});

it('reads back the same questions from GIFT', async () => {
  // The reader shuffles a file whose right answers all come first.
  const unordered = (game) =>
    essence(game, ['type', 'explanation']).map((one) => ({ ...one, answers: one.answers.sort() }));
  const property = fc.asyncProperty(anyGame(6), async (game) => {
    expect(unordered(await readBack(await writeGame(game, 'gift')))).toEqual(unordered(game));
  });
  await fc.assert(property);
});

it.each(['csv', 'xlsx'])('reads the examples from the %s template', async (format) => {
  expect(essence(await readBack(await writeTemplate(format)), EVERY_FIELD)).toEqual(essence(EXAMPLES, EVERY_FIELD));
});
