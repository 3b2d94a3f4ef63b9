/** One emoji can take 15 code units; past this average a text is stacked marks, not writing. */
const MAX_UNITS_PER_CHARACTER = 16;

let segmenter: Intl.Segmenter | undefined;

/** Whether `text` has at most `limit` characters as a person counts them: 👨‍👩‍👧 and é are one each. */
export function fitsLength(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  if (text.length > limit * MAX_UNITS_PER_CHARACTER) return false;
  // Older phones have no segmenter. Code points never undercount, and the server has the last word.
  if (typeof Intl.Segmenter !== 'function') return [...text].length <= limit;
  segmenter ??= new Intl.Segmenter();
  const characters = segmenter.segment(text)[Symbol.iterator]();
  for (let count = 0; count <= limit; count++) if (characters.next().done) return true;
  return false;
}

export type Params = Record<string, string | number>;

/** Fills `{{name}}` gaps, the syntax that the app's catalogues use too. */
export function fill(template: string, params: Params): string {
  return template.replace(/\{\{(\w+)\}\}/g, (gap, name: string) => String(params[name] ?? gap));
}
