import type { Entry } from '@bigbrain/core';

const SMALLEST = 0.3;
/** About how many letters of the largest size make a row as wide as the rows together are tall, on a projector. */
const LETTERS_PER_ROW = 2.4;

export interface CloudWord {
  entry: Entry;
  rank: number;
  /** As a share of the largest. A word's area follows its count. */
  size: number;
}

/** Lays entries, given commonest first, in rows that make an oval with the commonest at its heart. */
export function cloudRows(entries: Entry[]): CloudWord[][] {
  const most = Math.max(2, entries[0]?.count ?? 0);
  const words = entries.map((entry, rank) => ({
    entry,
    rank,
    size: Math.max(SMALLEST, Math.sqrt(entry.count / most)),
  }));
  const widthOf = ({ entry, size }: CloudWord): number => (entry.text.length + 1) * size;
  const total = words.reduce((sum, word) => sum + widthOf(word), 0);
  const reach = Math.floor(Math.sqrt(total / LETTERS_PER_ROW) / 2);
  const rows = Array.from({ length: 2 * reach + 1 }, (_, index) => ({
    room: Math.sqrt(1 - ((index - reach) / (reach + 0.6)) ** 2),
    used: 0,
    words: [] as CloudWord[],
  }));
  for (const word of words) {
    const fill = ({ used, room }: (typeof rows)[number]): number => (used + widthOf(word)) / room;
    const row = rows.reduce((best, other) => (fill(other) < fill(best) ? other : best));
    row.used += widthOf(word);
    if (row.words.length % 2 === 0) row.words.unshift(word);
    else row.words.push(word);
  }
  return rows.map((row) => row.words).filter((row) => row.length > 0);
}
