import { pickBest, type Random } from '../random';
import { isSunk, possibleBerths, untriedSquares, type Chart } from './chart';
import { includesSquare, indexOf, type Square } from './square';

const STEPS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;

/** Plays as a person does: extends a line of hits, else tries beside a hit, else hunts on a chequerboard. */
export function huntAndTarget(chart: Chart, random: Random): Square {
  const hits = openHits(chart);
  const worthOf = ({ row, column }: Square): number => {
    const runs = STEPS.map(([down, right]) => {
      const isHit = (step: number): boolean =>
        includesSquare(hits, { row: row + step * down, column: column + step * right });
      return isHit(1) ? (isHit(2) ? 3 : 2) : 0;
    });
    return Math.max(...runs, (row + column) % 2);
  };
  return pickBest(untriedSquares(chart), worthOf, random);
}

/** The hits that are not certain to belong to a sunken ship. */
function openHits(chart: Chart): Square[] {
  const { size, fleet } = chart.rules;
  const wrecks = fleet.filter((kind) => isSunk(chart, kind)).map((kind) => possibleBerths(chart, kind));
  return chart.shots.filter(
    (shot) =>
      shot.result === 'hit' && !wrecks.some((berths) => berths.every((berth) => berth.includes(indexOf(shot, size)))),
  );
}
