import type { PublicQuestion, Question, QuestionStats, Selection, SolvedQuestion } from '@bigbrain/core';
import type { TFunction } from 'i18next';
import type { ComponentType } from 'react';

export interface EditorProps {
  question: Question;
  onChange: (question: Question) => void;
}

export interface PadProps {
  question: PublicQuestion;
  selection: Selection;
  disabled: boolean;
  onSelect: (selection: Selection) => void;
}

export interface BoardProps {
  question: PublicQuestion;
}

export interface RevealProps {
  question: SolvedQuestion;
  stats: QuestionStats | null;
}

export interface RecapProps {
  question: SolvedQuestion;
  selection: Selection;
}

export interface SpreadProps {
  question: SolvedQuestion;
  stats: QuestionStats;
  /** An index into the answers. */
  mostChosenWrong: number | null;
}

/** How one type of question looks on each screen. */
export interface QuestionViews {
  /** The host writes the answers. */
  Editor: ComponentType<EditorProps>;
  /** A player answers. */
  Pad: ComponentType<PadProps>;
  /** A player sees their answer beside the right one. */
  Recap: ComponentType<RecapProps>;
  /** The projector shows the open question. */
  Board: ComponentType<BoardProps>;
  /** The projector shows the right answer and the room's. */
  Reveal: ComponentType<RevealProps>;
  /** The host changes what counts as right. Its `selection` is the key. */
  KeyEditor: ComponentType<PadProps>;
  /** The report shows what the room answered. */
  Spread: ComponentType<SpreadProps>;
  /** A selection in words. */
  describe: (question: PublicQuestion, selection: Selection, t: TFunction) => string;
}
