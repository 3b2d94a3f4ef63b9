/** The language picker's words, which travel with the join screen's. */
export const picker = {
  language: { label: 'Language', notLoaded: 'That language could not be downloaded. Try again.' },
} as const;
