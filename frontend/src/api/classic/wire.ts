import { CLEARED_ANSWER, type Attempt } from '@bigbrain/core';

/** The fields that the backend knows. The rest of a game is free-form. */
export interface ClassicGame {
  [field: string]: unknown;
  id: number | null;
  active: number | null;
  oldSessions: number[];
}

export interface ClassicStatus {
  active: boolean;
  answerAvailable: boolean;
  isoTimeLastQuestionStarted: string | null;
  position: number;
  questions: unknown[];
  players: string[];
}

export interface ClassicAttempt {
  questionStartedAt: string | null;
  answeredAt: string | null;
  answers: unknown[];
  correct: boolean;
}

export function readAttempt({ questionStartedAt, answeredAt, answers }: ClassicAttempt): Attempt | undefined {
  if (questionStartedAt === null || answeredAt === null || answers.includes(CLEARED_ANSWER)) return undefined;
  const elapsedMs = Math.max(0, Date.parse(answeredAt) - Date.parse(questionStartedAt));
  return { selection: answers.map(String), seq: 1, elapsedMs };
}
