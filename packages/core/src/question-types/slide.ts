import type { QuestionType } from './question-type';

export const slide: QuestionType = {
  unscored: true,
  unanswerable: true,
  mediaSuffices: true,
  fields: ['body'],
  adopt: (question) => ({ ...question, answers: [], correctAnswers: [], untimed: true }),
  release: ({ untimed, ...question }) => question,
  faults: () => [],
  allows: () => false,
  allowsKey: () => false,
  isRight: () => false,
};
