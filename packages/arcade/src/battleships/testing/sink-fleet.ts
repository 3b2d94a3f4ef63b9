import type { Level } from '../../level';
import { seededRandom } from '../../testing/seeded-random';
import { shotAt } from '../battle';
import type { Shot } from '../chart';
import { chooseTarget } from '../computer';
import { randomFleet } from '../fleet';
import type { Rules } from '../rules';

/** The shots that a level takes to sink the random fleet of a seed. */
export function sinkFleet(rules: Rules, level: Level, seed: number): Shot[] {
  const random = seededRandom(seed);
  const fleet = randomFleet(rules, random);
  const shots: Shot[] = [];
  while (shots.filter(({ ship }) => ship).length < fleet.length) {
    if (shots.length === rules.size ** 2) throw new Error(`Seed ${seed}: more shots than squares.`);
    shots.push(shotAt(fleet, shots, chooseTarget({ rules, shots }, level, random)));
  }
  return shots;
}
