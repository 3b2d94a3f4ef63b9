import { QUESTION_TYPES } from '../question-types/table';
import { verdictAt } from './marks';
import type { Report, ReportPlayer } from './view-schemas';

/** The positions of the questions that take an answer. A void one is among them: players still have to pass it. */
export const answerablePositions = ({ questions }: Pick<Report, 'questions'>): number[] =>
  questions.flatMap(({ question }, position) => (QUESTION_TYPES[question.type].unanswerable ? [] : position));

/** How many of those questions a player of homework has behind them. */
export const questionsDone = ({ marks }: Pick<ReportPlayer, 'marks'>, positions: number[]): number =>
  positions.filter((position) => verdictAt(marks, position) !== null).length;
