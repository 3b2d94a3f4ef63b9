import { answerFaults, picksOneAnswer, withEnoughAnswers } from './choices';
import type { QuestionType } from './question-type';

export const poll: QuestionType = {
  unscored: true,
  // Its answers are often a scale, and there is no right one to hide.
  fixedOrder: true,
  adopt: (question, random) => withEnoughAnswers({ ...question, correctAnswers: [] }, random),
  faults: answerFaults,
  allows: picksOneAnswer,
  allowsKey: () => false,
  isRight: () => false,
};
