import { LIMITS, questionFaults, VERDICTS } from '@bigbrain/core';
import fc from 'fast-check';
import { aGame } from '../../../../core/src/testing/builders';
import { asking } from './questions';

const PIECES = [
  ...`007 1/2 1,5 1 2 0 A B True =1+1 -5 + @a ' '= " , ; | { } ~ = # #### :: -> // \\ \\n %50% [html] <b> </b> &amp; & < _x0041_ $CATEGORY: * é 水 שלום 👨‍👩‍👧 word`.split(
    ' ',
  ),
  ...[' ', 'a\nb', 'a\n\nb'],
];
const textOf = (maxLength) =>
  fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength })
    .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim())
    .filter(Boolean);
const anyText = textOf(4);

const anyMedia = fc.constantFrom(
  { kind: 'youtube', url: 'https://youtu.be/abcdefghijk?t=5' },
  { kind: 'image', url: 'https://example.org/a.png', alt: '' },
);

const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });

const choice = (texts, mostRight) =>
  texts.chain((all) =>
    fc.subarray([...all.keys()], { minLength: 1, maxLength: mostRight ?? all.length }).map((key) => asking(all, key)),
  );

const anyNumber = fc.oneof(
  fc.constantFrom(0, 1.234, 1e-7, 1e21),
  fc.integer({ min: -1e7, max: 1e7 }).map((thousandths) => thousandths / 1000),
);

const numberFields = anyNumber.chain((value) =>
  some(
    {
      correctAnswers: fc.constant([String(value)]),
      tolerance: anyNumber.map(Math.abs).filter(Boolean),
      nearest: fc.boolean(),
      unit: textOf(2),
      slider: fc.constantFrom({ min: -10_000, max: 10_000, step: 0.001 }, { min: value, max: value + 4, step: 0.5 }),
    },
    ['correctAnswers'],
  ),
);

function fieldsByType(mostAnswers) {
  const texts = fc.uniqueArray(anyText, { minLength: 2, maxLength: mostAnswers });
  const accepted = fc.oneof(
    { weight: 9, arbitrary: fc.uniqueArray(anyText, { minLength: 1, maxLength: 9 }) },
    fc.constant(Array.from({ length: LIMITS.acceptedAnswers }, (_, at) => `spelling ${at}`)),
  );
  return {
    single: choice(texts, 1),
    multiple: choice(texts),
    judgement: choice(fc.constant(VERDICTS), 1),
    typed: some({ correctAnswers: accepted, ignoreAccents: fc.boolean(), allowSlip: fc.boolean() }, ['correctAnswers']),
    number: numberFields,
    order: texts.chain((all) =>
      fc.shuffledSubarray([...all.keys()], { minLength: all.length }).map((key) => asking(all, key)),
    ),
    poll: texts.map((all) => asking(all, [])),
    cloud: some({}),
    slide: some({ body: anyText, text: fc.constant('') }),
  };
}

/** A game of finished questions whose texts are full of what the formats use as syntax. */
export function anyGame(types, mostAnswers = LIMITS.maxAnswers) {
  const own = fieldsByType(mostAnswers);
  const common = some(
    {
      text: anyText,
      duration: fc.constantFrom(5, 20, 90, 240),
      points: fc.constantFrom(0, 1, 1000, 2500),
      explanation: anyText,
      media: anyMedia,
      untimed: fc.boolean(),
    },
    ['text', 'duration', 'points'],
  );
  const question = fc
    .constantFrom(...types)
    .chain((type) =>
      fc.tuple(own[type], common).map(([fields, shared]) => ({
        ...asking([], [], fields),
        ...shared,
        ...(fields.text === '' && { text: '' }),
        type,
      })),
    )
    .filter((one) => questionFaults(one).length === 0);
  return fc
    .array(question, { minLength: 1, maxLength: 4 })
    .map((all) => aGame(all.map((one, at) => ({ ...one, id: `q${at}` }))));
}
