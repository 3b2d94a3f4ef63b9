import { numberText } from '@bigbrain/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../controls/number-marks';
import type { BoardProps, QuestionViews, RecapProps } from '../question-views';
import { WrittenBoard } from '../written/written-board';
import { WrittenRecap } from '../written/written-recap';
import { Histogram, NumberSpread } from './histogram';
import { NumberEditor, NumberKeyEditor } from './number-editor';
import { draftOf, NumberPad } from './number-pad';
import { describeNumber, describeTarget, numberIn, range, readDraft, withUnit } from './number-words';

function NumberRecap({ question, selection }: RecapProps): ReactNode {
  const { t } = useTranslation();
  return <WrittenRecap given={describeNumber(question, selection, t)} right={describeTarget(question, t)} />;
}

function NumberBoard({ question }: BoardProps): ReactNode {
  const { t } = useTranslation();
  const { slider, nearest, unit } = question;
  const facts = [
    slider ? withUnit(question, range(slider.min, slider.max, t)) : unit?.trim() && t('types.number.inUnit', { unit }),
    nearest && t('types.number.nearest'),
  ].filter(Boolean);
  return <WrittenBoard>{facts.length > 0 ? facts.join(' · ') : undefined}</WrittenBoard>;
}

export const number: QuestionViews = {
  Editor: NumberEditor,
  Pad: NumberPad,
  composer: {
    toDraft(selection, locale) {
      const value = numberIn(selection);
      return value === null ? [] : draftOf(value, locale);
    },
    toAnswer(question, [draft = ''], locale) {
      const value = readDraft(question, draft, marksOf(locale).group);
      return value === null ? null : [numberText(value)];
    },
  },
  Recap: NumberRecap,
  Board: NumberBoard,
  Reveal: Histogram,
  KeyEditor: NumberKeyEditor,
  Spread: NumberSpread,
  describe: describeNumber,
  describeKey: describeTarget,
};
