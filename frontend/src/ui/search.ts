const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** A test for texts that hold every word of `search`, whatever their case and accents. */
export function matching(search: string): (text: string) => boolean {
  const words = plain(search).split(/\s+/);
  return (text) => {
    const haystack = plain(text);
    return words.every((word) => haystack.includes(word));
  };
}
