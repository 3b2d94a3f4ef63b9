/** Arabic-Indic and Persian digits, and the full-width forms of ASCII, in ASCII. */
export const inAscii = (text: string): string =>
  text
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2015\u2212]/g, '-');

const PARTS = /^([+-]?) ?([\d.,][\d., ]*?)(e[+-]?\d+)?$/i;
/** In threes, or in India's twos before the last three, with one mark throughout. */
const GROUPED = /^[1-9]\d{0,2}(?:([., ])\d{2,3}(?=\1))*[., ]\d{3}$/;

/**
 * A number as a person writes it, or null. "1,000" can be read in two ways: its mark groups the digits only if it is
 * `groupMark`.
 */
export function readNumber(text: string, groupMark?: string): number | null {
  // What phones send, which a reveal reads for the whole room.
  if (groupMark === undefined && /^\d{1,20}(?:\.\d+)?$/.test(text)) return Number(text);
  const plain = inAscii(text)
    .replace(/[\u061c\u200e\u200f]/g, '')
    .trim()
    .replace(/[\s'\u2019\u02bc\u066c]+/g, ' ');
  const [, sign = '', digits, exponent = ''] = PARTS.exec(plain.replace('\u066b', '.')) ?? [];
  if (digits === undefined) return null;

  const at = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
  const mark = digits.charAt(at);
  const groups = digits.indexOf(mark) < at || (mark === groupMark && digits.indexOf(' ') < 0 && isGrouped(digits));
  const isDecimal = at >= 0 && (!groups || plain.includes('\u066b'));
  const [whole, fraction] = isDecimal ? [digits.slice(0, at), digits.slice(at + 1)] : [digits, ''];
  if (!(/^\d*$/.test(whole) || isGrouped(whole)) || !/^\d*$/.test(fraction)) return null;
  const value = Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}${exponent}`);
  // Adding zero turns -0 into 0.
  return Number.isFinite(value) ? value + 0 : null;
}

const isGrouped = (digits: string): boolean => GROUPED.test(digits);

/** The one form in which phones send a number and keys hold it. */
export const numberText = (value: number): string => String(value);

export function decimalsOf(value: number): number {
  if (Number.isInteger(value)) return 0;
  const [mantissa = '', exponent] = Math.abs(value).toExponential().split('e');
  return Math.max(0, Math.max(0, mantissa.length - 2) - Number(exponent));
}

/** Rids a sum or a product of what binary fractions added to it, given how many decimals it can truly have. */
export function toDecimals(value: number, decimals: number): number {
  const finite = Math.max(-Number.MAX_VALUE, Math.min(value, Number.MAX_VALUE));
  return (decimals > 100 ? finite : Number(finite.toFixed(decimals))) + 0;
}

/** As on paper: 0.3 is exactly 0.1 from 0.2. */
export const distance = (a: number, b: number): number =>
  toDecimals(Math.abs(a - b), Math.max(decimalsOf(a), decimalsOf(b)));
