/** What XML forbids or a terminal obeys: controls but tabs and line ends, half a surrogate pair, and two non-characters. */
const UNWRITABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

export const hasControls = (text: string): boolean => text.search(UNWRITABLE) >= 0;

export const plainText = (text: string): string => text.replace(UNWRITABLE, ' ').replace(/\r\n?/g, '\n');
