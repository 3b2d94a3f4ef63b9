import {
  fitsLength,
  LIMITS,
  numberText,
  randomId,
  shuffled,
  type Question,
  type QuestionTypeName,
  type Random,
} from '@bigbrain/core';
import { cut } from './cut';
import { verdictAnswers, type Draft, type DraftAnswer, type DraftType } from './draft';
import { numberIn, readNumberKey, type NumberKey } from './number-key';
import type { Problem } from './problem';

/** The part of a question that differs by type. */
type Answering = Pick<Question, 'type' | 'answers' | 'correctAnswers'> & Partial<Question>;

type Builder = (draft: Draft, changes: Problem[], random: Random) => Answering | Problem;

const filled = ({ answers }: Draft): DraftAnswer[] =>
  answers.map(({ text, right }) => ({ text: text.trim(), right })).filter(({ text }) => text !== '');

const rightTexts = (draft: Draft): string[] => [
  ...new Set(filled(draft).flatMap(({ text, right }) => (right ? [text] : []))),
];

function withOptions(type: QuestionTypeName, listed: DraftAnswer[], random: Random): Answering | Problem {
  if (listed.length > LIMITS.maxAnswers) return { code: 'too-many-answers', params: { limit: LIMITS.maxAnswers } };
  if (listed.some(({ text }) => !fitsLength(text, LIMITS.answerText))) {
    return { code: 'answer-too-long', params: { limit: LIMITS.answerText } };
  }
  const answers = listed.map(({ text }) => ({ id: randomId(random), text }));
  return { type, answers, correctAnswers: answers.filter((_, at) => listed[at]?.right).map(({ id }) => id) };
}

/** Without the unused places, and without a wrong answer that nobody could tell from the right one. */
function listedAnswers(draft: Draft, changes: Problem[]): DraftAnswer[] {
  const answers = draft.answers
    .map(({ text, right }) => ({ text: text.trim(), right }))
    .filter(({ text, right }) => right || text !== '');
  if (!draft.shuffle) return answers;
  const rightOnes = new Set(rightTexts(draft));
  const distinct = answers.filter(({ text, right }) => right || !rightOnes.has(text));
  if (distinct.length < answers.length) changes.push({ code: 'repeated-answer' });
  return distinct;
}

function arrange(type: DraftType, answers: DraftAnswer[], changes: Problem[]): [QuestionTypeName, DraftAnswer[]] {
  const [right, ...alsoRight] = answers.filter((answer) => answer.right);
  if (type === 'multiple' || alsoRight.length > 0) {
    if (type === 'single' || type === 'judgement') changes.push({ code: 'made-multiple' });
    return ['multiple', answers];
  }
  const texts = answers.map(({ text }) => text.toLowerCase()).sort();
  if (right && type !== 'single' && texts.length === 2 && texts.join() === 'false,true') {
    return ['judgement', verdictAnswers(right.text.toLowerCase() === 'true')];
  }
  return [type === 'judgement' && answers.length === 2 ? type : 'single', answers];
}

const choice: Builder = (draft, changes, random) => {
  const [type, answers] = arrange(draft.type, listedAnswers(draft, changes), changes);
  return withOptions(type, draft.shuffle && type !== 'judgement' ? shuffled(answers, random) : answers, random);
};

function accepting(texts: string[], { settings }: Draft, changes: Problem[]): Answering | Problem {
  const limit = LIMITS.typedAnswer;
  const correctAnswers = texts.filter((text) => fitsLength(text, limit));
  if (correctAnswers.length > LIMITS.acceptedAnswers) {
    return { code: 'too-many-answers', params: { limit: LIMITS.acceptedAnswers } };
  }
  if (correctAnswers.length < texts.length) {
    if (correctAnswers.length === 0) return { code: 'answer-too-long', params: { limit } };
    changes.push({ code: 'long-answer-dropped', params: { limit } });
  }
  const { ignoreAccents = true, allowSlip } = settings ?? {};
  return { type: 'typed', answers: [], correctAnswers, ignoreAccents, ...(allowSlip && { allowSlip }) };
}

const covers = (wide: NumberKey, { value, tolerance = 0 }: NumberKey): boolean =>
  Math.abs(value - wide.value) + tolerance <= (wide.tolerance ?? 0);

const number: Builder = (draft, changes) => {
  const written = rightTexts(draft);
  if (written.length > LIMITS.acceptedAnswers) {
    return { code: 'too-many-answers', params: { limit: LIMITS.acceptedAnswers } };
  }
  const keys = written.flatMap((text) => readNumberKey(text, changes, draft.decimalMark) ?? []);
  if (keys.length < written.length) return { code: 'not-a-number' };
  const stated = draft.tolerance?.replace(/^\s*(?:±|\+\/?-)/, '').trim();
  const margin = stated ? numberIn(stated, changes, draft.decimalMark) : 0;
  if (margin === null || margin < 0) return { code: 'bad-tolerance', params: { value: cut(stated ?? '', 40) } };

  const ranges = keys.map((key) => ({ ...key, tolerance: key.tolerance ?? margin }));
  const widest = ranges.find((wide) => ranges.every((other) => covers(wide, other)));
  const key = widest ?? ranges[0];
  if (!key) return { code: 'no-right-answer' };
  if (!widest && ranges.every(({ tolerance }) => tolerance === 0)) {
    changes.push({ code: 'numbers-typed' });
    return accepting([...new Set(keys.map(({ value }) => numberText(value)))], draft, changes);
  }
  if (!widest) changes.push({ code: 'numbers-dropped' });
  const { nearest, slider, unit = key.unit } = draft.settings ?? {};
  const unitFits = fitsLength(unit ?? '', LIMITS.unit);
  if (!unitFits) changes.push({ code: 'setting-dropped', params: { value: cut(unit ?? '', 40) } });
  return {
    type: 'number',
    answers: [],
    correctAnswers: [numberText(key.value)],
    ...(key.tolerance > 0 && { tolerance: key.tolerance }),
    ...(nearest && { nearest }),
    ...(unit && unitFits && { unit }),
    ...(slider && { slider }),
  };
};

const allMarked = (draft: Draft, right: boolean): DraftAnswer[] => filled(draft).map(({ text }) => ({ text, right }));

const BUILDERS: Record<DraftType, Builder> = {
  choice,
  single: choice,
  multiple: choice,
  judgement: choice,
  typed: (draft, changes) => accepting(rightTexts(draft), draft, changes),
  number,
  order: (draft, _, random) => withOptions('order', allMarked(draft, true), random),
  poll: (draft, changes, random) => {
    // Kahoot marks every answer of a poll as right.
    if (new Set(filled(draft).map(({ right }) => right)).size > 1) changes.push({ code: 'key-dropped' });
    return withOptions('poll', allMarked(draft, false), random);
  },
  cloud: (draft, changes) => {
    if (filled(draft).length > 0) changes.push({ code: 'key-dropped' });
    return { type: 'cloud', answers: [], correctAnswers: [] };
  },
  slide: (draft) => {
    const body = draft.body?.trim() ?? '';
    const limit = LIMITS.questionText;
    if (!fitsLength(body, limit)) return { code: 'text-too-long', params: { limit } };
    return { type: 'slide', answers: [], correctAnswers: [], ...(body !== '' && { body }) };
  },
};

export const buildAnswers: Builder = (draft, changes, random) => BUILDERS[draft.type](draft, changes, random);
