import type { Question } from '../game/game-schema';
import { LIMITS } from '../limits';
import type { CommandOf } from '../protocol/sessions';
import { sameValues } from '../question-types/choices';
import type { Selection } from '../question-types/question-type';
import { QUESTION_TYPES } from '../question-types/table';
import { Refusal } from '../refusal';
import type { Session, SessionQuestion } from './session';

/** The question with a longer countdown, against which every answer to it is then timed. */
export function withAddedTime(asked: SessionQuestion, seconds: number): SessionQuestion {
  const allowedMs = asked.allowedMs + seconds * 1000;
  const duration = allowedMs / 1000;
  if (duration > LIMITS.maxSeconds) throw new Refusal('too-large', { limit: `${LIMITS.maxSeconds} s` });
  return { ...asked, allowedMs, question: { ...asked.question, duration } };
}

/** Whether a fix may give the question this key. Unlike the editor, it lets a `single` have several right answers. */
export const isSoundKey = (question: Question, correctAnswers: Selection): boolean =>
  correctAnswers.length > 0 && QUESTION_TYPES[question.type].allowsKey(question, correctAnswers);

/** The question as a fix leaves it, or null if it is so already. */
export function fixQuestion({ run, questions, foreign }: Session, fix: CommandOf<'fix'>): SessionQuestion | null {
  if (foreign) throw new Refusal('foreign-game');
  const asked = fix.position <= run.position ? questions[fix.position] : undefined;
  if (!asked) throw new Refusal('bad-request', { detail: 'position: that question has not been asked' });

  const { question, void: wasVoid = false } = asked;
  const { correctAnswers = question.correctAnswers, void: isVoid = wasVoid } = fix;
  if (isVoid === wasVoid && sameValues(correctAnswers, question.correctAnswers)) return null;
  if (!isSoundKey(question, correctAnswers)) throw new Refusal('bad-selection');
  return { ...asked, void: isVoid, question: { ...question, correctAnswers } };
}
