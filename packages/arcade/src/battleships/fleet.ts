import { pick, type Random } from '../random';
import { range } from '../range';
import type { Rules, ShipKind } from './rules';
import { allSquares, includesSquare, isOnBoard, type Square } from './square';

/** Its square is its top or left end. */
export interface Ship extends ShipKind, Square {
  direction: 'across' | 'down';
}

/** Two in five draws of the classic fleet fit, so only impossible rules or a stuck `random` get this far. */
const MOST_DRAWS = 1000;

export function squaresOf({ row, column, length, direction }: Ship): Square[] {
  return range(length).map((step) =>
    direction === 'down' ? { row: row + step, column } : { row, column: column + step },
  );
}

/** Why a ship cannot join those already placed, or null if it can. Ships may touch. */
export function placementFault(size: number, placed: readonly Ship[], ship: Ship): null | 'off-board' | 'overlap' {
  const squares = squaresOf(ship);
  if (!squares.every((square) => isOnBoard(square, size))) return 'off-board';
  return placed.flatMap(squaresOf).some((square) => includesSquare(squares, square)) ? 'overlap' : null;
}

/** Every way to put one ship on an empty board. */
export function placementsOf({ name, length }: ShipKind, size: number): Ship[] {
  return allSquares(size).flatMap(({ row, column }) =>
    (['across', 'down'] as const)
      .filter((direction) => (direction === 'down' ? row : column) + length <= size)
      .map((direction) => ({ name, length, row, column, direction })),
  );
}

/** Whether these are exactly the ships of the rules, in any order, all on the board and none overlapping. */
export function isLegalFleet({ size, fleet }: Rules, ships: readonly Ship[]): boolean {
  return (
    ships.length === fleet.length &&
    fleet.every((kind) => ships.some(({ name, length }) => name === kind.name && length === kind.length)) &&
    ships.every((ship, index) => placementFault(size, ships.slice(0, index), ship) === null)
  );
}

/** Every legal fleet is equally likely: a clash redraws all the ships, since redrawing only one would favour some. */
export function randomFleet(rules: Rules, random: Random): Ship[] {
  const choices = rules.fleet.map((kind) => placementsOf(kind, rules.size));
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const ships = choices.map((placements) => pick(placements, random));
    if (isLegalFleet(rules, ships)) return ships;
  }
  throw new RangeError(`The ships overlapped in each of ${MOST_DRAWS} random placements.`);
}
