import { writeCsv } from '../write/csv';
import { writeXlsx } from '../write/xlsx';
import { questionsSheet } from './questions-sheet';
import { answersSheets, playersSheet, summarySheet, teamsSheets } from './sheets';
import { tally, type SessionRecord } from './tally';

/** Works in short slices, so that a server can run it beside live rooms. */
export async function writeResults(record: SessionRecord, format: 'xlsx' | 'csv'): Promise<Uint8Array> {
  const scored = await tally(record);
  if (format === 'csv') return writeCsv(playersSheet(scored));
  return writeXlsx([
    summarySheet(scored),
    ...teamsSheets(scored),
    playersSheet(scored),
    questionsSheet(scored),
    ...answersSheets(scored),
  ]);
}
