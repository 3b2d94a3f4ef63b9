import { create } from 'content-disposition';

/** In code points, so that even at four bytes each a name stays within a file system's 255. */
const LONGEST_TITLE = 50;
/** Control and direction characters, halves of a surrogate pair, and what Windows or a browser reads specially. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\s"%*/:<>?\\|]+/gu;

/** The Content-Disposition of a session's results, such as `Rivers 123456.xlsx`. */
export function downloadHeader(title: string, pin: string, extension: string): string {
  const plain = title.replace(UNSAFE, ' ').replace(/^[ .]+/, '');
  const name = `${[...plain].slice(0, LONGEST_TITLE).join('').trim() || 'Results'} ${pin}.${extension}`;
  return create(name, { fallback: /^[ -~]+$/.test(name) ? name : `Results ${pin}.${extension}` });
}
