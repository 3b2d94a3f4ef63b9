import { readSave, resumeMatch, writeSave, type Level, type Match } from '@bigbrain/arcade/connect-four';

/** A match as plain JSON, for the tab's storage and for the worker. */
export interface StoredMatch extends Pick<Match, 'toMove' | 'lastMove'> {
  save: string;
}

export interface Puzzle {
  match: StoredMatch;
  level: Level;
}

export const storeMatch = ({ board, toMove, lastMove }: Match): StoredMatch => ({
  save: writeSave(board),
  toMove,
  lastMove,
});

/** The turn is kept beside the board, because the discs alone do not tell it in a game that player 2 began. */
export const restoreMatch = ({ save, toMove, lastMove }: StoredMatch): Match => ({
  ...resumeMatch(readSave(save)),
  toMove,
  lastMove,
});
