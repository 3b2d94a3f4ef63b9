/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** One of the items, each as likely as any other. */
export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

/** One of the items with the highest worth; chance settles a tie. */
export function pickBest<T>(items: readonly T[], worthOf: (item: T) => number, random: Random): T {
  const worths = items.map(worthOf);
  const highest = Math.max(...worths);
  return pick(
    items.filter((_, index) => worths[index] === highest),
    random,
  );
}
