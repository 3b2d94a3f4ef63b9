import { possibleBerths, type Berth, type Chart } from './chart';
import { indexOf } from './square';

interface Suspect {
  /** Its possible berths that cover a hit, and those that cover none. */
  struck: Berth[];
  clear: Berth[];
}

/** For each square by its `indexOf`, the chance that it holds part of a ship that is already hit, or of one that is not. */
interface Density {
  struck: number[];
  clear: number[];
}

/**
 * Tries every way in which ships could account for all the hits, and weighs each by the number of ways to place the
 * other ships. Those others are counted as if they could overlap, which keeps the work small.
 */
export function densityOf(chart: Chart): Density {
  const { size, fleet } = chart.rules;
  const hits = chart.shots.filter(({ result }) => result !== 'miss').map((shot) => indexOf(shot, size));
  const isHit = new Set(hits);
  const suspects = fleet.map((kind): Suspect => {
    const berths = possibleBerths(chart, kind);
    const isStruck = (berth: Berth): boolean => berth.some((at) => isHit.has(at));
    return { struck: berths.filter(isStruck), clear: berths.filter((berth) => !isStruck(berth)) };
  });

  const blank = (): number[] => Array<number>(size * size).fill(0);
  const struck = blank();
  const unhitWays = new Map<Suspect, number>();

  /** The number of fleets in which `free` ships cover the hits that are not `taken`. */
  function explain(free: Suspect[], taken: Berth): number {
    const hit = hits.find((at) => !taken.includes(at));
    if (hit === undefined) {
      const ways = free.reduce((product, { clear }) => product * clear.length, 1);
      for (const suspect of free) unhitWays.set(suspect, (unhitWays.get(suspect) ?? 0) + ways);
      add(struck, taken, ways);
      return ways;
    }
    let ways = 0;
    for (const suspect of free) {
      const others = free.filter((other) => other !== suspect);
      for (const berth of suspect.struck) {
        if (berth.includes(hit) && !berth.some((at) => taken.includes(at)))
          ways += explain(others, [...taken, ...berth]);
      }
    }
    return ways;
  }

  const total = Math.max(explain(suspects, []), 1);
  const clear = blank();
  for (const [suspect, ways] of unhitWays) {
    for (const berth of suspect.clear) add(clear, berth, ways / total / suspect.clear.length);
  }
  return { struck: struck.map((ways) => ways / total), clear };
}

function add(sums: number[], berth: Berth, amount: number): void {
  for (const at of berth) sums[at] = (sums[at] ?? 0) + amount;
}
