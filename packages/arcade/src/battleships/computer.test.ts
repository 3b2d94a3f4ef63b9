import { describe, expect, it } from 'vitest';
import { chooseTarget, parseTarget, RULES, squareName } from '.';
import { range } from '../range';
import { seededRandom } from '../testing/seeded-random';
import { sinkFleet } from './testing/sink-fleet';

const shot = (name, result, ship = null) => ({ ...parseTarget(name, 8), result, ship });
const targets = (level, ...shots) =>
  range(20).map((seed) => squareName(chooseTarget({ rules: RULES.standard, shots }, level, seededRandom(seed))));

describe.each(['medium', 'hard'])('the %s level', (level) => {
  it('fires beside a hit', () => {
    for (const name of targets(level, shot('D4', 'hit'))) expect(['C4', 'E4', 'D3', 'D5']).toContain(name);
  });

  it('follows a line to its open end', () => {
    expect(new Set(targets(level, shot('D4', 'hit'), shot('D5', 'hit'), shot('D6', 'miss')))).toEqual(new Set(['D3']));
  });

  it('goes back to a hit that a sunken ship does not explain', () => {
    const shots = [shot('A1', 'hit'), shot('A2', 'hit'), shot('A3', 'sunk', 'cruiser')];
    // What is left is 3 or 4 long and runs down from A1, so both squares are certain.
    for (const name of targets(level, ...shots)) expect(['B1', 'C1']).toContain(name);
  });

  it('varies its first shot', () => {
    expect(new Set(targets(level)).size).toBeGreaterThan(1);
  });
});

// The benchmark holds the hard level to 45 over 2,000 games. These few only tell the levels apart.
it.each([
  ['easy', 92, 99],
  ['medium', 48, 60],
  ['hard', 40, 47],
])('the %s level sinks the classic fleet in %i to %i shots on average', (level, fewest, most) => {
  const mean = range(100).flatMap((seed) => sinkFleet(RULES.classic, level, seed)).length / 100;
  expect(mean).toBeGreaterThan(fewest);
  expect(mean).toBeLessThan(most);
});
