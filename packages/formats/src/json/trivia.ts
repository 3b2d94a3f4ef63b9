import { decodeEntities } from '../html-text';

const isPercentEncoded = (text: string): boolean => /^[\w.~%!*'()+-]*$/.test(text);
const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);

const fromBase64 = (text: string): string =>
  new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));

function decodesAll(texts: string[], decode: (text: string) => string): boolean {
  try {
    texts.forEach((text) => decode(text));
    return true;
  } catch {
    return false;
  }
}

/** Open Trivia DB has four encodings, and its files do not say which. All of a file's texts together do. */
export function triviaDecoder(texts: string[]): (text: string) => string {
  const fromPercent = (text: string): string => decodeURIComponent(text.replaceAll('+', ' '));
  const hasEscapes = texts.some((text) => /%[\dA-F]{2}/i.test(text));
  if (hasEscapes && texts.every(isPercentEncoded) && decodesAll(texts, fromPercent)) return fromPercent;
  return texts.every(isBase64) && decodesAll(texts, fromBase64) ? fromBase64 : decodeEntities;
}
