import { QUESTION_TYPES } from '../question-types/table';
import type { Mark } from '../views/view-schemas';
import type { Attempt, SessionQuestion } from './session';

/** Full points at once, falling evenly to half when time is up. */
export function speedPoints(points: number, elapsedMs: number, allowedMs: number): number {
  if (allowedMs <= 0) return points;
  const spent = Math.min(Math.max(elapsedMs, 0), allowedMs);
  // One division of whole numbers, so that an exact half always rounds up.
  return Math.round((points * (2 * allowedMs - spent)) / (2 * allowedMs));
}

/** The one function that turns an answer into points. Every score on every screen is a sum of its results. */
export function markAttempt(asked: SessionQuestion, attempt: Omit<Attempt, 'seq'> | undefined): Mark {
  if (!attempt || attempt.selection.length === 0) return { verdict: 'unanswered', points: 0, elapsedMs: null };
  const { question, allowedMs } = asked;
  const elapsedMs = Math.min(attempt.elapsedMs, allowedMs);
  return QUESTION_TYPES[question.type].isRight(question, attempt.selection)
    ? { verdict: 'right', points: speedPoints(question.points, elapsedMs, allowedMs), elapsedMs }
    : { verdict: 'wrong', points: 0, elapsedMs };
}
