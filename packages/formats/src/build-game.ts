import {
  DEFAULT_POINTS,
  DEFAULT_SECONDS,
  fitsLength,
  isInlineImage,
  isImageAddress,
  LIMITS,
  mediaSchema,
  newGame,
  parseYouTubeLink,
  questionFaults,
  randomId,
  shuffled,
  type Media,
  type Question,
  type QuestionTypeName,
  type Random,
} from '@bigbrain/core';
import { verdictAnswers, type Draft, type DraftAnswer, type DraftGame, type DraftMedia } from './draft';
import type { Note, Problem } from './problem';
import { Unreadable, type ReadGame } from './read-result';

/** Keeps the drafts that make finished questions, with a note on each that was skipped or changed. */
export function buildGame({ name = '', thumbnail = '', drafts }: DraftGame, random: Random): ReadGame {
  const questions: Question[] = [];
  const notes: Note[] = [];
  for (const draft of drafts) {
    const about = { place: draft.place, text: cut(draft.text.trim(), LIMITS.questionText) };
    const changes = [...(draft.changes ?? [])];
    const built = buildQuestion(draft, changes, random);
    if ('code' in built) notes.push({ ...built, action: 'skipped', ...about });
    else {
      questions.push(built);
      const distinct = new Map(changes.map((change) => [change.code, change]));
      for (const change of distinct.values()) notes.push({ ...change, action: 'changed', ...about });
    }
    if (questions.length > LIMITS.questionsPerGame || notes.length > MOST_NOTES) {
      throw new Unreadable('too-many-questions', { limit: LIMITS.questionsPerGame });
    }
  }
  const game = newGame(cut(name.trim(), LIMITS.gameName));
  return { game: { ...game, ...(isImageAddress(thumbnail) && { thumbnail }), questions }, notes };
}

const MOST_NOTES = 10 * LIMITS.questionsPerGame;

export const cut = (text: string, limit: number): string =>
  fitsLength(text, limit) ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;

function buildQuestion(draft: Draft, changes: Problem[], random: Random): Question | Problem {
  const { type } = draft;
  if (type !== 'choice' && type !== 'single' && type !== 'multiple' && type !== 'judgement') {
    return { code: `unsupported-${type}` };
  }
  if (draft.fault) return draft.fault;
  const text = draft.text.trim();
  if (!fitsLength(text, LIMITS.questionText)) return { code: 'text-too-long', params: { limit: LIMITS.questionText } };

  const listed = listedAnswers(draft, changes);
  if (listed.length > LIMITS.maxAnswers) return { code: 'too-many-answers', params: { limit: LIMITS.maxAnswers } };
  if (listed.some((answer) => !fitsLength(answer.text, LIMITS.answerText))) {
    return { code: 'answer-too-long', params: { limit: LIMITS.answerText } };
  }
  const choice = arrange(type, listed, changes);
  const ordered = draft.shuffle && choice.type !== 'judgement' ? shuffled(choice.answers, random) : choice.answers;
  const answers = ordered.map((answer) => ({ ...answer, id: randomId(random) }));
  const media = chooseMedia(draft.media ?? [], changes);
  const explanation = draft.explanation?.trim() ?? '';
  if (!fitsLength(explanation, LIMITS.explanation)) {
    changes.push({ code: 'explanation-cut', params: { limit: LIMITS.explanation } });
  }
  const question: Question = {
    id: randomId(random),
    type: choice.type,
    text,
    duration: readSeconds(draft.duration?.normalize('NFKC').trim() ?? '', changes),
    points: readPoints(draft.points?.normalize('NFKC').trim() ?? '', changes),
    ...(media && { media }),
    answers: answers.map((answer) => ({ id: answer.id, text: answer.text })),
    correctAnswers: answers.filter(({ right }) => right).map(({ id }) => id),
    ...(explanation !== '' && { explanation: cut(explanation, LIMITS.explanation) }),
  };
  const [code] = questionFaults(question);
  return code ? { code } : question;
}

/** Without the unused places, and without a wrong answer that nobody could tell from the right one. */
function listedAnswers(draft: Draft, changes: Problem[]): DraftAnswer[] {
  const answers = draft.answers
    .map(({ text, right }) => ({ text: text.trim(), right }))
    .filter(({ text, right }) => right || text !== '');
  if (!draft.shuffle) return answers;
  const rightTexts = new Set(answers.filter(({ right }) => right).map(({ text }) => text));
  const distinct = answers.filter(({ text, right }) => right || !rightTexts.has(text));
  if (distinct.length < answers.length) changes.push({ code: 'repeated-answer' });
  return distinct;
}

function arrange(
  type: QuestionTypeName | 'choice',
  answers: DraftAnswer[],
  changes: Problem[],
): { type: QuestionTypeName; answers: DraftAnswer[] } {
  const [right, ...alsoRight] = answers.filter((answer) => answer.right);
  if (type === 'multiple' || alsoRight.length > 0) {
    if (type === 'single' || type === 'judgement') changes.push({ code: 'made-multiple' });
    return { type: 'multiple', answers };
  }
  const texts = answers.map(({ text }) => text.toLowerCase()).sort();
  if (right && type !== 'single' && texts.length === 2 && texts.join() === 'false,true') {
    return { type: 'judgement', answers: verdictAnswers(right.text.toLowerCase() === 'true') };
  }
  return { type: type === 'judgement' && answers.length === 2 ? type : 'single', answers };
}

const SOUND_OR_FILM = /\.(?:mp[34]|m4[av]|wav|og[gv]|webm|mov)(?:$|[?#])|youtu\.?be|vimeo\.com/i;

function asMedia({ url, alt = '' }: DraftMedia): Media | undefined {
  if (!isInlineImage(url) && parseYouTubeLink(url)) return mediaSchema.safeParse({ kind: 'youtube', url }).data;
  if (!isInlineImage(url) && SOUND_OR_FILM.test(url)) return undefined;
  return mediaSchema.safeParse({ kind: 'image', url, alt: cut(alt, LIMITS.answerText) }).data;
}

function chooseMedia(found: DraftMedia[], changes: Problem[]): Media | undefined {
  const offered = found.map((media) => ({ ...media, url: media.url.trim() })).filter(({ url }) => url !== '');
  const chosen = offered.map(asMedia).find((media) => media !== undefined);
  if (offered.some(({ url }) => url !== chosen?.url)) changes.push({ code: 'media-dropped' });
  return chosen;
}

function secondsIn(value: string): number {
  const clock = /^(?:(\d+):)?(\d+):(\d\d)$/.exec(value);
  if (clock) return Number(clock[1] ?? 0) * 3600 + Number(clock[2]) * 60 + Number(clock[3]);
  const [, amount, unit = ''] = /^(\d+(?:[.,]\d+)?)\s*(ms|m|min\p{L}*|s|se[ckg]\p{L}*|秒)?\.?$/iu.exec(value) ?? [];
  const number = Number(amount?.replace(',', '.'));
  if (/^ms$/i.test(unit)) return number / 1000;
  return /^m/i.test(unit) ? number * 60 : number;
}

function readSeconds(value: string, changes: Problem[]): number {
  if (value === '') return DEFAULT_SECONDS;
  const written = secondsIn(value);
  const seconds = written > 0 ? Math.min(written, LIMITS.maxSeconds) : DEFAULT_SECONDS;
  if (seconds !== written) changes.push({ code: 'duration-changed', params: { value: cut(value, 40), seconds } });
  return seconds;
}

function readPoints(value: string, changes: Problem[]): number {
  if (value === '') return DEFAULT_POINTS;
  const ungrouped = value.replace(/(?<=\d)[\s,.'’](?=\d{3}(?!\d))/g, '');
  const written = Number(/^\d+(?:\.\d+)?(?=\s*\p{L}*$)/u.exec(ungrouped.slice(0, 40).replace(',', '.'))?.[0]);
  const points = written >= 0 ? Math.min(Math.ceil(written), LIMITS.maxPoints) : DEFAULT_POINTS;
  if (points !== written) changes.push({ code: 'points-changed', params: { value: cut(value, 40), points } });
  return points;
}
