import { plainText } from './plain-text';
import { letterOf, type Cell, type Sheet } from './sheet';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
export const SPREADSHEET_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Excel calls a file with a longer cell damaged. */
const CELL_CHARACTERS = 32_767;

/** Positions in `cellXfs`. The number format 49 is Text. */
const STYLE = { plain: 0, header: 1, prose: 2 };
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1" applyAlignment="1"><alignment wrapText="1"/></xf>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1"><alignment wrapText="1"/></xf>
</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

/** Excel reads `_x0041_` as the letter A, unless its underscore is itself written that way. */
const escaped = (text: string): string =>
  plainText(text.slice(0, CELL_CHARACTERS))
    .replace(/_(?=x[\da-fA-F]{4}_)/g, '_x005F_')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');

/** Each distinct text of the workbook, with its position in the shared list. */
type Texts = Map<string, number>;

function cellXml(cell: Cell, address: string, style: number, texts: Texts): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (!texts.has(cell)) texts.set(cell, texts.size);
  return `<c r="${address}"${style ? ` s="${style}"` : ''} t="s"><v>${texts.get(cell)}</v></c>`;
}

function* sheetXml({ preamble = [], columns, rows }: Sheet, texts: Texts): Generator<string> {
  const styles = columns.map(({ prose }) => (prose ? STYLE.prose : STYLE.plain));
  let number = 0;
  const rowXml = (cells: Cell[], style?: number): string => {
    number++;
    const xml = cells.map((cell, at) => cellXml(cell, letterOf(at) + number, style ?? styles[at] ?? 0, texts));
    return `<row r="${number}">${xml.join('')}</row>`;
  };
  const frozen = preamble.length + 1;
  yield `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">`;
  yield `<pane ySplit="${frozen}" topLeftCell="A${frozen + 1}" activePane="bottomLeft" state="frozen"/>`;
  yield '</sheetView></sheetViews><cols>';
  for (const [at, { width }] of columns.entries())
    yield `<col min="${at + 1}" max="${at + 1}" width="${width}" style="${styles[at]}" customWidth="1"/>`;
  yield '</cols><sheetData>';
  for (const row of preamble) yield rowXml(row, STYLE.plain);
  const headers = columns.map(({ header }) => header);
  yield rowXml(headers, STYLE.header);
  for (const row of rows) yield rowXml(row);
  yield '</sheetData></worksheet>';
}

function* textsXml(texts: Texts): Generator<string> {
  yield `<sst ${MAIN} uniqueCount="${texts.size}">`;
  for (const text of texts.keys()) yield `<si><t xml:space="preserve">${escaped(text)}</t></si>`;
  yield '</sst>';
}

export interface Part {
  path: string;
  xml: Iterable<string>;
}

const relationships = (targets: { path: string; kind: string }[]): string[] => [
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">`,
  ...targets.map(
    ({ path, kind }, at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${kind}" Target="${path}"/>`,
  ),
  '</Relationships>',
];

/** The files of a workbook. They must be read in order, since the sheets fill the list of texts. */
export function workbookParts(sheets: Sheet[]): Part[] {
  const texts: Texts = new Map();
  const contents = [
    ...sheets.map((sheet, at) => ({
      path: `worksheets/sheet${at + 1}.xml`,
      kind: 'worksheet',
      xml: sheetXml(sheet, texts),
    })),
    { path: 'sharedStrings.xml', kind: 'sharedStrings', xml: textsXml(texts) },
    { path: 'styles.xml', kind: 'styles', xml: [STYLES] },
  ];
  const types = [
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...[{ path: 'workbook.xml', kind: 'sheet.main' }, ...contents].map(
      ({ path, kind }) => `<Override PartName="/xl/${path}" ContentType="${SPREADSHEET_TYPE}.${kind}+xml"/>`,
    ),
    '</Types>',
  ];
  const workbook = [
    `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>`,
    ...sheets.map(({ name }, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`),
    '</sheets></workbook>',
  ];
  return [
    { path: '[Content_Types].xml', xml: types },
    { path: '_rels/.rels', xml: relationships([{ path: 'xl/workbook.xml', kind: 'officeDocument' }]) },
    { path: 'xl/workbook.xml', xml: workbook },
    { path: 'xl/_rels/workbook.xml.rels', xml: relationships(contents) },
    ...contents.map(({ path, xml }) => ({ path: `xl/${path}`, xml })),
  ];
}
