import { CodedError } from '../coded-error';
import { range } from '../range';

/** Both count from 0, and row 0 is row A, on top. */
export interface Square {
  row: number;
  column: number;
}

type TargetErrorCode = 'not-a-square' | 'off-board' | 'already-tried';

/** A target that cannot be fired at. It costs no turn. */
export class TargetError extends CodedError<TargetErrorCode> {
  override readonly name = 'TargetError';
}

const LETTER_A = 65;

function rowName(row: number): string {
  return String.fromCharCode(LETTER_A + row);
}

/** The row's letter, then the column's number: `A1` is the top left. */
export function squareName({ row, column }: Square): string {
  return `${rowName(row)}${column + 1}`;
}

/** Reads a square's name in either case, with any spaces. Throws a `TargetError`. */
export function parseTarget(text: string, size: number): Square {
  const name = text.normalize('NFKC').replace(/\s/g, '').toUpperCase();
  if (!/^[A-Z]\d+$/.test(name)) {
    throw new TargetError('not-a-square', 'That is not a square. Type a row letter and a column number, such as B4.');
  }
  const square = { row: name.charCodeAt(0) - LETTER_A, column: Number(name.slice(1)) - 1 };
  assertOnBoard(square, size);
  return square;
}

export function isOnBoard({ row, column }: Square, size: number): boolean {
  return [row, column].every((value) => Number.isInteger(value) && value >= 0 && value < size);
}

export function assertOnBoard(square: Square, size: number): void {
  if (isOnBoard(square, size)) return;
  throw new TargetError(
    'off-board',
    `That is off the board. Rows are A to ${rowName(size - 1)}, columns 1 to ${size}.`,
  );
}

export function includesSquare(squares: readonly Square[], { row, column }: Square): boolean {
  return squares.some((other) => other.row === row && other.column === column);
}

/** Every square, in reading order. */
export function allSquares(size: number): Square[] {
  return range(size * size).map((index) => ({ row: Math.floor(index / size), column: index % size }));
}

/** A square's place in `allSquares`. */
export function indexOf({ row, column }: Square, size: number): number {
  return row * size + column;
}
