import { choiceFaults, matchesKey, picksAnswers, withEnoughAnswers } from './choices';
import type { QuestionType } from './question-type';

/** One right answer is enough, so that "pick all that apply" does not tell how many apply. */
export const multiple: QuestionType = {
  adopt: withEnoughAnswers,
  faults: (question) => choiceFaults(question, Infinity),
  allows: picksAnswers,
  allowsKey: picksAnswers,
  isRight: matchesKey,
};
