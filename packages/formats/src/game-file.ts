import {
  DEFAULT_POINTS,
  DEFAULT_SECONDS,
  GAME_FORMAT,
  gameSchema,
  LIMITS,
  megabytes,
  questionFaults,
  questionSchema,
  randomId,
  type Game,
  type Random,
} from '@bigbrain/core';
import type * as z from 'zod';
import { decodeText } from './decode-text';
import type { Problem } from './problem';

export type GameFileResult = { game: Game } | { problems: Problem[] };

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads a game in our own JSON format, or lists everything that is wrong with it. */
export function readGameFile(bytes: Uint8Array, random: Random): GameFileResult {
  const refuse = (problem: Problem): GameFileResult => ({ problems: [problem] });
  if (bytes.length > LIMITS.importBytes) {
    return refuse({ code: 'file-too-large', params: { limit: megabytes(LIMITS.importBytes) } });
  }
  const text = decodeText(bytes).trim();
  if (text === '') return refuse({ code: 'file-empty' });

  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    return refuse({ code: 'not-json', params: { detail: error instanceof Error ? error.message : '' } });
  }
  if (!isRecord(file) || !Array.isArray(file.questions)) return refuse({ code: 'not-a-game' });
  if (typeof file.format === 'string' && file.format !== GAME_FORMAT) {
    return refuse({ code: 'unknown-format', params: { format: file.format } });
  }
  if (file.questions.length > LIMITS.questionsPerGame) {
    return refuse({ code: 'field-too-big', params: { field: 'questions', limit: LIMITS.questionsPerGame } });
  }

  const questions = file.questions.map((question: unknown) =>
    isRecord(question)
      ? { id: randomId(random), duration: DEFAULT_SECONDS, points: DEFAULT_POINTS, ...question }
      : question,
  );
  const problems = questions.flatMap(questionProblems);
  if (problems.length > 0) return { problems };
  const game = gameSchema.safeParse({ name: '', ...file, format: GAME_FORMAT, questions }, { reportInput: true });
  return game.success ? { game: game.data } : { problems: game.error.issues.map(describeIssue) };
}

function questionProblems(value: unknown, index: number): Problem[] {
  const question = { number: index + 1, text: isRecord(value) && typeof value.text === 'string' ? value.text : '' };
  if (!isRecord(value)) return [{ code: 'not-a-question', question }];
  const parsed = questionSchema.safeParse(value, { reportInput: true });
  const problems = parsed.success
    ? questionFaults(parsed.data).map((code) => ({ code }))
    : parsed.error.issues.map(describeIssue);
  return problems.map((problem) => ({ ...problem, question }));
}

function describeIssue(issue: z.core.$ZodIssue): Problem {
  const field = issue.path.map((step) => (typeof step === 'number' ? step + 1 : String(step))).join(' › ');
  if (issue.input === undefined) return { code: 'field-missing', params: { field } };
  switch (issue.code) {
    case 'invalid_type':
      return { code: 'field-wrong-kind', params: { field, expected: issue.expected } };
    case 'invalid_value':
      return { code: 'field-not-one-of', params: { field, values: issue.values.join(', ') } };
    case 'invalid_union':
      return { code: 'field-not-one-of', params: { field, values: 'image, youtube' } };
    case 'too_small':
      return { code: 'field-too-small', params: { field } };
    case 'too_big':
      return { code: 'field-too-big', params: { field, limit: Number(issue.maximum) } };
    default:
      return { code: 'field-invalid', params: { field, detail: issue.message } };
  }
}
