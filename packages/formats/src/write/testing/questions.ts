import { aQuestion } from '../../../../core/src/testing/builders';

/** A question with these answers, of which those at the positions in `right` are right. */
export const asking = (texts, right, changes = {}) =>
  aQuestion({
    type: right.length > 1 ? 'multiple' : 'single',
    answers: texts.map((text, at) => ({ id: `a${at}`, text })),
    correctAnswers: right.map((at) => `a${at}`),
    ...changes,
  });
