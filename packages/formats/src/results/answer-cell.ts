import { QUESTION_TYPES, readNumber, type Question, type Selection } from '@bigbrain/core';
import type { Cell } from '../write/sheet';

/** A selection or a key in words. A number is a number, and what was typed stays text, even `007`. */
export function answerCell({ type, answers }: Pick<Question, 'type' | 'answers'>, selection: Selection): Cell {
  const [first] = selection;
  if (first === undefined) return null;
  if (type === 'number') return readNumber(first) ?? first;
  // Another frontend's game has no options here either, so its values stand as they are.
  if (answers.length === 0) return selection.join(' | ');
  if (QUESTION_TYPES[type].ordered) {
    return selection.map((placed) => answers.find(({ id }) => id === placed)?.text).join(' → ');
  }
  return answers.flatMap(({ id, text }) => (selection.includes(id) ? [text] : [])).join(' | ') || null;
}
