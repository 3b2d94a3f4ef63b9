import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import readExcel from 'read-excel-file/node';

/** Each sheet's rows by its name, as a reader that is not ours sees them. */
export async function sheetsOf(bytes) {
  const sheets = await readExcel(Buffer.from(bytes), { trim: false });
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

export const partOf = (bytes, path) => strFromU8(unzipSync(bytes)[path]);

export const csvRows = (bytes) => Papa.parse(strFromU8(bytes), { delimiter: ',', skipEmptyLines: true }).data;
