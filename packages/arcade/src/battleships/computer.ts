import type { Level } from '../level';
import { pick, pickBest, type Random } from '../random';
import { range } from '../range';
import { shortestAfloat, untriedSquares, type Chart } from './chart';
import { densityOf } from './density';
import { huntAndTarget } from './hunt-and-target';
import { indexOf, type Square } from './square';

/** The likeliest square is not always the best: shots that keep to one pattern leave fewer gaps to search later. */
const NET_BONUS = 1.4;
/** A sinking rules out more than a miss elsewhere does, so a ship that is hit comes first. */
const FINISH_BONUS = 2;

/** A square not yet tried: at random, by hunt and target, or by probability density. */
export function chooseTarget(chart: Chart, level: Level, random: Random): Square {
  switch (level) {
    case 'easy':
      return pick(untriedSquares(chart), random);
    case 'medium':
      return huntAndTarget(chart, random);
    case 'hard':
      return likeliest(chart, random);
  }
}

function likeliest(chart: Chart, random: Random): Square {
  const { size } = chart.rules;
  const { struck, clear } = densityOf(chart);
  const untried = untriedSquares(chart);
  const net = smallestNet(
    untried.filter((square) => clear[indexOf(square, size)]),
    shortestAfloat(chart),
  );
  const worthOf = (square: Square): number => {
    const at = indexOf(square, size);
    return FINISH_BONUS * (struck[at] ?? 0) + (net.has(square) ? NET_BONUS : 1) * (clear[at] ?? 0);
  };
  return pickBest(untried, worthOf, random);
}

/** Of the sets of diagonals `gap` apart, none of which a ship that long can avoid, the one with the least left to try. */
function smallestNet(squares: Square[], gap: number): Set<Square> {
  const nets = [1, gap - 1].flatMap((slope) =>
    range(gap).map((offset) => squares.filter(({ row, column }) => (row + slope * column) % gap === offset)),
  );
  return new Set(nets.reduce((smallest, net) => (net.length < smallest.length ? net : smallest)));
}
