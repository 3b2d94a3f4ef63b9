import {
  decodeForeignAnswer,
  markAttempt,
  publicQuestion,
  questionSchema,
  type Attempt,
  type Run,
  type Selection,
  type Session,
} from '@bigbrain/core';
import * as z from 'zod';
import { isFreeForm, type FreeForm } from './free-form';

export const isoTimeSchema = z.iso.datetime().nullable();

export const attemptSchema = z.object({
  questionStartedAt: isoTimeSchema,
  answeredAt: isoTimeSchema,
  answers: z.array(z.unknown()),
  correct: z.boolean(),
});

export const isoTime = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString());

export const isRevealed = ({ phase }: Run): boolean => phase === 'reveal' || phase === 'standings';

export const presentValues = ({ foreign }: Session, selection: Selection): unknown[] =>
  foreign ? selection.map(decodeForeignAnswer) : selection;

/** Ours goes through the allow-list. Of another frontend's fields, only the key is known to be secret. */
export function presentQuestion({ foreign, run }: Session, source: unknown): FreeForm {
  const isoTimeLastQuestionStarted = isoTime(run.openedAt);
  if (!foreign) return { ...publicQuestion(questionSchema.parse(source)), isoTimeLastQuestionStarted };
  const { correctAnswers, ...shown }: FreeForm = isFreeForm(source) ? source : {};
  return { ...shown, isoTimeLastQuestionStarted };
}

/** One for each question of the session. `attempts` are one player's, indexed by position. */
export function presentAttempts(session: Session, attempts: (Attempt | undefined)[]): z.infer<typeof attemptSchema>[] {
  return session.questions.map((asked, position) => {
    const attempt = attempts[position];
    const { verdict, elapsedMs } = markAttempt(asked, attempt);
    if (!attempt || elapsedMs === null || asked.openedAt === null) {
      return { questionStartedAt: null, answeredAt: null, answers: [], correct: false };
    }
    return {
      questionStartedAt: isoTime(asked.openedAt),
      answeredAt: isoTime(asked.openedAt + elapsedMs),
      answers: presentValues(session, attempt.selection),
      correct: verdict === 'right',
    };
  });
}
