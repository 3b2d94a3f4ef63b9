import { LIMITS, type Question } from '@bigbrain/core';
import { lossesIf, rightPositions, type Fitted } from './fitting';
import { letterOf, type Cell, type Column } from './sheet';

const ANSWER_SLOTS = [...Array(LIMITS.maxAnswers).keys()];

export const OWN_COLUMNS: Column[] = [
  { header: 'Type', width: 12 },
  { header: 'Question', width: 50, prose: true },
  ...ANSWER_SLOTS.map((slot) => ({ header: `Answer ${slot + 1}`, width: 18, prose: true })),
  { header: 'Correct', width: 10, prose: true },
  { header: 'Time limit', width: 11 },
  { header: 'Points', width: 9 },
  { header: 'Explanation', width: 40, prose: true },
  { header: 'Media', width: 30, prose: true },
];

/** The answer columns and Correct. */
function answerCells(question: Question): Cell[] {
  switch (question.type) {
    case 'single':
    case 'multiple':
    case 'judgement':
      return [
        ...ANSWER_SLOTS.map((slot) => question.answers[slot]?.text ?? null),
        rightPositions(question).map(letterOf).join(','),
      ];
  }
}

/** A row of our own table, which is the CSV export and the template. */
export function ownRow(question: Question): Fitted<Cell[]> {
  const { type, text, duration, points, explanation, media } = question;
  const embedded = media?.kind === 'image' && !/^https?:/i.test(media.url);
  const address = media && !embedded ? media.url : null;
  return {
    entry: [type, text, ...answerCells(question), duration, points, explanation || null, address],
    lost: lossesIf({ image: embedded, 'image-description': !embedded && media?.kind === 'image' && media.alt !== '' }),
  };
}
