import { placementsOf, squaresOf } from './fleet';
import type { Rules, ShipKind, ShipName } from './rules';
import { allSquares, indexOf, type Square } from './square';

export interface Shot extends Square {
  result: 'miss' | 'hit' | 'sunk';
  /** Named only when it sinks. */
  ship: ShipName | null;
}

/** What one side knows: the rules and the results of its own shots, in order. It never holds a ship's place. */
export interface Chart {
  rules: Rules;
  shots: Shot[];
}

/** Where a ship might lie, as the `indexOf` each square. */
export type Berth = readonly number[];

export function untriedSquares({ rules: { size }, shots }: Chart): Square[] {
  const tried = new Set(shots.map((shot) => indexOf(shot, size)));
  return allSquares(size).filter((_, index) => !tried.has(index));
}

export function isSunk({ shots }: Chart, kind: ShipKind): boolean {
  return shots.some(({ ship }) => ship === kind.name);
}

export function shortestAfloat(chart: Chart): number {
  return Math.min(...chart.rules.fleet.filter((kind) => !isSunk(chart, kind)).map(({ length }) => length));
}

/** The berths of one ship that agree with every shot. */
export function possibleBerths({ rules: { size }, shots }: Chart, kind: ShipKind): Berth[] {
  const sinking = shots.find(({ ship }) => ship === kind.name);
  const marks = Array<Shot['result'] | null>(size * size).fill(null);
  // A ship that sank had been hit all over by then, so later hits are not its own.
  for (const shot of sinking ? shots.slice(0, shots.indexOf(sinking)) : shots) marks[indexOf(shot, size)] = shot.result;

  const berths = allBerths(kind, size);
  if (sinking) {
    const last = indexOf(sinking, size);
    return berths.filter((berth) => berth.includes(last) && berth.every((at) => at === last || marks[at] === 'hit'));
  }
  return berths.filter(
    (berth) => berth.every((at) => !marks[at] || marks[at] === 'hit') && berth.some((at) => !marks[at]),
  );
}

const berthsByShape = new Map<string, Berth[]>();

function allBerths(kind: ShipKind, size: number): Berth[] {
  const shape = `${kind.length} on ${size}`;
  const berths =
    berthsByShape.get(shape) ?? placementsOf(kind, size).map((ship) => squaresOf(ship).map((at) => indexOf(at, size)));
  berthsByShape.set(shape, berths);
  return berths;
}
