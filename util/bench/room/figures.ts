/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 50);

export const rounded = (value: number): number => Number(value.toPrecision(3));

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
