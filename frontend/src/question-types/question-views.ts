import type {
  CommandOf,
  Entry,
  PublicQuestion,
  Question,
  QuestionStats,
  Selection,
  SolvedQuestion,
} from '@bigbrain/core';
import type { TFunction } from 'i18next';
import type { ComponentType, ReactNode } from 'react';

export interface EditorProps {
  question: Question;
  onChange: (change: Partial<Question>) => void;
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
  moderation: Moderation;
}

/** What the host can do about something that players typed. */
export interface Moderation {
  accept: (entry: Entry) => void;
  setKey: (correctAnswers: Selection) => void;
  setHidden: (entry: Entry, hidden: boolean) => void;
}

export interface BackstageProps {
  entries: Entry[];
  moderation: Moderation;
}

type Key = Pick<CommandOf<'fix'>, 'correctAnswers' | 'tolerance'>;

export interface KeyEditorProps {
  /** With the host's changes so far. */
  question: SolvedQuestion;
  stats: QuestionStats | null;
  disabled: boolean;
  onChange: (key: Key) => void;
}

/** For an answer that is worked on and then sent. The pad's `selection` is then the draft. */
export interface Composer {
  toDraft: (selection: Selection, locale: string) => Selection;
  /** Null if the draft is no answer. */
  toAnswer: (question: PublicQuestion, draft: Selection, locale: string) => Selection | null;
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
  composer?: Composer;
  /** A player sees their answer beside the right one. */
  Recap: ComponentType<RecapProps>;
  /** The projector shows the open question. */
  Board: ComponentType<BoardProps>;
  /** The projector shows the right answer and the room's. */
  Reveal: ComponentType<RevealProps>;
  /** Takes the whole projector in place of the question's usual frame. */
  Scene?: ComponentType<BoardProps & { clock: ReactNode }>;
  /** The host's own phone shows what the projector must not. */
  Backstage?: ComponentType<BackstageProps>;
  /** The host changes what counts as right. */
  KeyEditor?: ComponentType<KeyEditorProps>;
  /** The report shows what the room answered. */
  Spread?: ComponentType<SpreadProps>;
  /** A selection in words. It is never empty here. */
  describe: (question: PublicQuestion, selection: Selection, t: TFunction) => ReactNode;
  /** What is right, in words, where `describe` would not say it all. */
  describeKey?: (question: SolvedQuestion, t: TFunction) => ReactNode;
}
