import type { Question, SessionOptions } from '../game/game-schema';
import { QUESTION_TYPES } from '../question-types/table';
import { shuffled, type Random } from '../random';

/** The questions and their answers in the one order that the whole room will see. */
export function inPlayOrder(questions: readonly Question[], options: SessionOptions, random: Random): Question[] {
  return (options.shuffleQuestions ? shuffled(questions, random) : questions).map((question) =>
    options.shuffleAnswers && !QUESTION_TYPES[question.type].fixedOrder
      ? { ...question, answers: shuffled(question.answers, random) }
      : question,
  );
}
