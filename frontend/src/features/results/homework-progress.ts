import { QUESTION_TYPES, verdictAt, type Report } from '@bigbrain/core';

/** The positions of the questions that take an answer, and are not void. */
export const answerable = ({ questions }: Pick<Report, 'questions'>): number[] =>
  questions.flatMap(({ question }, position) =>
    question.void || QUESTION_TYPES[question.type].unanswerable ? [] : position,
  );

/** How many of those questions a player of homework has behind them. */
export const doneBy = ({ marks }: Report['players'][number], positions: number[]): number =>
  positions.filter((position) => verdictAt(marks, position) !== null).length;
