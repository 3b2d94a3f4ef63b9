import { choiceFaults, matchesKey, picksOneAnswer, withEnoughAnswers } from './choices';
import type { QuestionType } from './question-type';

export const single: QuestionType = {
  adopt: (question, random) =>
    withEnoughAnswers({ ...question, correctAnswers: question.correctAnswers.slice(0, 1) }, random),
  faults: (question) => choiceFaults(question, 1),
  allows: picksOneAnswer,
  isRight: matchesKey,
};
