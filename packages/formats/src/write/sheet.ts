/** A string is always text, whatever it looks like. Null is an empty cell. */
export type Cell = string | number | null;

export interface Column {
  header: string;
  /** In characters. */
  width: number;
  /** Long texts wrap, and a spreadsheet leaves what is typed here alone: `1/2` does not become a date. */
  prose?: boolean;
}

export interface Sheet {
  name: string;
  /** Rows above the header. */
  preamble?: Cell[][];
  columns: Column[];
  /** Read once, a row at a time. */
  rows: Iterable<Cell[]>;
}

/** 0 is A and 26 is AA, for a spreadsheet's columns as for a question's answers. */
export function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
