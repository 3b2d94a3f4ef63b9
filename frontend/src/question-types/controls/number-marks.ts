/** The marks with which a locale writes 12,345.6. */
export function marksOf(locale: string): { group: string; decimal: string } {
  const parts = new Intl.NumberFormat(locale).formatToParts(12345.6);
  const mark = (kind: string): string | undefined => parts.find(({ type }) => type === kind)?.value;
  return { group: mark('group') ?? ',', decimal: mark('decimal') ?? '.' };
}
