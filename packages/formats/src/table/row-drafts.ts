import { applyKey, settleKey, type Keyed, type KeyHints, type SettledKey } from '../answer-key';
import { rightThenWrong, verdictAnswers, type Draft } from '../draft';
import type { ColumnRole } from '../problem';
import { withoutMark } from '../text/list-lines';
import { draftType, flagOf, verdictOf } from '../words';
import { shareOf, type Row } from './sheet';

const cellsOf = ({ cells }: Row, columns: ColumnRole[], role: ColumnRole): string[] =>
  columns.flatMap((found, column) => (found === role ? [cells[column] ?? ''] : []));

/** Where one column holds all the answers, splits its cells by the separator that most of them have. */
function unpacker(rows: Row[], columns: ColumnRole[], role: ColumnRole): (row: Row) => string[] {
  const isPacked = columns.filter((found) => found === role).length === 1 && !columns.includes('flag');
  const cells = isPacked ? rows.flatMap((row) => cellsOf(row, columns, role)).filter(Boolean) : [];
  const separators = role === 'answer' ? ['\n', '|', ';', ',', '/'] : ['\n', '|', ';'];
  const separator = separators.find((candidate) => shareOf(cells, (cell) => cell.includes(candidate)) > 0.6);
  return (row) => {
    const found = cellsOf(row, columns, role);
    if (!separator) return found;
    const [cell = ''] = found;
    // A list that a program wrote: ['Oslo', 'Bergen'].
    const quoted = /^\[['"].*['"]\]$/s.test(cell) ? cell.slice(2, -2).split(/['"], ?['"]/) : undefined;
    return (quoted ?? cell.split(separator)).map((part) => part.trim());
  };
}

interface Entry extends Keyed {
  row: Row;
  wrong: string[];
}

function readEntries(rows: Row[], columns: ColumnRole[]): Entry[] {
  const [optionsIn, wrongIn] = [unpacker(rows, columns, 'answer'), unpacker(rows, columns, 'wrong')];
  const isRowPerAnswer = columns.includes('flag') && columns.filter((role) => role === 'answer').length === 1;
  const isStarred = !columns.includes('right') && !columns.includes('flag') && !columns.includes('wrong');
  const entries: Entry[] = [];
  for (const row of rows) {
    const text = cellsOf(row, columns, 'question').filter(Boolean).join('\n');
    const keys = cellsOf(row, columns, 'right').filter(Boolean);
    const wrong = wrongIn(row).filter(Boolean);
    const written = optionsIn(row);
    // Templates come with rows that hold only a number, a type or a time.
    if (text === '' && wrong.length === 0 && !written.some(Boolean)) continue;
    const marks = isStarred ? written.map(withoutMark) : undefined;
    const options = marks?.map((mark) => mark.text) ?? written;
    const flags = marks?.map(({ marked }) => marked) ?? cellsOf(row, columns, 'flag').map(flagOf);
    const flagged = flags.flatMap((flag, index) => (flag && index < options.length ? [index] : []));
    const previous = entries.at(-1);
    if (isRowPerAnswer && previous && (text === '' || text === previous.text)) {
      if (flagged.length > 0) previous.flagged?.push(previous.options.length);
      previous.options.push(options[0] ?? '');
    } else entries.push({ row, text, options, keys, wrong, flagged });
  }
  return entries;
}

/** How well the rows' keys name their answers under these roles. */
export const fitKeys = (rows: Row[], columns: ColumnRole[], hints: KeyHints): SettledKey =>
  settleKey(readEntries(rows, columns), hints);

function readAnswers(entry: Entry, draft: Draft, key: SettledKey): Partial<Draft> {
  const { keys, wrong } = entry;
  const options = entry.options.filter(Boolean);
  if (wrong.length > 0) return { answers: rightThenWrong(keys, [...options, ...wrong]), shuffle: true };
  if (draft.type === 'typed') return { answers: rightThenWrong([...options, ...keys], []) };
  if (options.length > 0 || keys.length === 0) return applyKey(entry, key.meaning);
  const verdict = keys.length === 1 ? verdictOf(keys[0] ?? '') : null;
  if (verdict !== null) return { type: 'judgement', answers: verdictAnswers(verdict) };
  return { answers: rightThenWrong(keys, []), ...(draft.type === 'choice' && { type: 'typed' }) };
}

export function rowDrafts(rows: Row[], columns: ColumnRole[], hints: KeyHints): { drafts: Draft[]; key: SettledKey } {
  const entries = readEntries(rows, columns);
  const key = settleKey(columns.includes('wrong') ? [] : entries, hints);
  const drafts = entries.map((entry): Draft => {
    const cell = (role: ColumnRole): string => cellsOf(entry.row, columns, role).find(Boolean) ?? '';
    const draft: Draft = {
      place: { unit: 'row', number: entry.row.number },
      text: entry.text,
      answers: [],
      ...draftType(cell('type')),
      duration: cell('duration'),
      points: cell('points'),
      explanation: cell('explanation'),
      media: cellsOf(entry.row, columns, 'media').map((url) => ({ url })),
    };
    return draft.fault ? draft : { ...draft, ...readAnswers(entry, draft, key) };
  });
  return { drafts, key };
}
