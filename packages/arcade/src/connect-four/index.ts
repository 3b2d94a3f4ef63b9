export { LEVELS, type Level } from '../level';
export type { Random } from '../random';
export { Board, COLUMNS, ROWS, type Cell, type Place, type Player } from './board';
export { chooseMove } from './computer';
export { newMatch, play, resumeMatch, type Match } from './match';
export { MoveError } from './move-error';
export { MAX_SAVE_BYTES, readSave, writeSave } from './save';
export { SAVE_ERROR_TEXTS, SaveError } from './save-error';
export { PositionError, scorePosition } from './score-position';
