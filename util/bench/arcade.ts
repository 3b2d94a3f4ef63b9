/* Prints the shots that each Battleships level needs. Usage: npm run bench:arcade [-- FIRST_SEED] */
import { LEVELS, RULES } from '../../packages/arcade/src/battleships';
import { sinkFleet } from '../../packages/arcade/src/battleships/testing/sink-fleet';

const GAMES = 2000;
const MOST_SHOTS_WHEN_HARD = 45;

const firstSeed = Number(process.argv[2] ?? 1);
if (!Number.isInteger(firstSeed)) {
  console.error('The first seed must be a whole number.');
  process.exit(2);
}

console.log(`Shots to sink a random classic fleet, seeds ${firstSeed} to ${firstSeed + GAMES - 1}`);
for (const level of LEVELS) {
  const start = performance.now();
  const counts = Array.from({ length: GAMES }, (_, game) => sinkFleet(RULES.classic, level, firstSeed + game).length);
  const total = counts.reduce((sum, count) => sum + count);
  const msPerShot = (performance.now() - start) / total;
  const mean = total / GAMES;
  const error = Math.sqrt(counts.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (GAMES - 1) / GAMES);
  console.log(
    `${level.padEnd(6)}  mean ${mean.toFixed(2)}  standard error ${error.toFixed(2)}  ${msPerShot.toFixed(2)} ms a shot`,
  );
  if (level === 'hard' && mean > MOST_SHOTS_WHEN_HARD) {
    console.error(`The hard level must average ${MOST_SHOTS_WHEN_HARD} shots or fewer.`);
    process.exitCode = 1;
  }
}
