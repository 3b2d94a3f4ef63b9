export type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Looks fields up by name, whatever their case and underscores. Gives the values that hold something, in order. */
export function fieldsOf(record: Fields): (names: string) => unknown[] {
  const byName = new Map(
    Object.entries(record).map(([name, value]) => [name.toLowerCase().replace(/[_ -]/g, ''), value]),
  );
  return (names) =>
    names
      .split(' ')
      .map((name) => byName.get(name.toLowerCase()))
      .filter((value) => value !== undefined && value !== null && value !== '');
}

export const isScalar = (value: unknown): value is string | number | boolean =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';

/** The first of the values that can stand as a text. */
export const firstText = (values: unknown[]): string => String(values.find(isScalar) ?? '').trim();
