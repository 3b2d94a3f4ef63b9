import { LIMITS, type SolvedQuestion } from '@bigbrain/core';
import type { QuestionViews } from '../question-views';
import { EntryList, EntrySpread } from '../written/entries';
import { textComposer, TextPad } from '../written/text-pad';
import { WrittenBoard } from '../written/written-board';
import { WrittenRecap } from '../written/written-recap';
import { TypedEditor, TypedKeyEditor } from './typed-editor';
import { TypedReveal } from './typed-reveal';

const describeKey = ({ correctAnswers }: SolvedQuestion): string => correctAnswers.join(' · ');

export const typed: QuestionViews = {
  Editor: TypedEditor,
  Pad: (props) => <TextPad {...props} limit={LIMITS.typedAnswer} />,
  composer: textComposer(LIMITS.typedAnswer),
  Recap: ({ question, selection }) => <WrittenRecap given={selection[0]} right={question.correctAnswers[0]} />,
  Board: () => <WrittenBoard />,
  Reveal: TypedReveal,
  Backstage: EntryList,
  KeyEditor: TypedKeyEditor,
  Spread: EntrySpread,
  describe: (_question, [text]) => text,
  describeKey,
};
