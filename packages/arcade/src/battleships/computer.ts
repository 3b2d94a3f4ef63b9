import type { Level } from '../level';
import { pick, pickBest, type Random } from '../random';
import { untriedSquares, type Chart } from './chart';
import { densityOf } from './density';
import { huntAndTarget } from './hunt-and-target';
import { indexOf, type Square } from './square';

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
  const { struck, clear } = densityOf(chart);
  const chanceAt = (at: number): number => [struck, ...clear].reduce((sum, chances) => sum + (chances[at] ?? 0), 0);
  return pickBest(untriedSquares(chart), (square) => chanceAt(indexOf(square, chart.rules.size)), random);
}
