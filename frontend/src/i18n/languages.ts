/** Each in its own words. `tag` tells the browser which script to draw and which voice to read with. */
export const LANGUAGES = {
  en: { name: 'English', tag: 'en' },
  es: { name: 'Español', tag: 'es' },
  fr: { name: 'Français', tag: 'fr' },
  de: { name: 'Deutsch', tag: 'de' },
  zh: { name: '简体中文', tag: 'zh-Hans' },
} as const;

export type Language = keyof typeof LANGUAGES;

const isLanguage = (code: unknown): code is Language => Object.keys(LANGUAGES).includes(code as string);

/** The language of the first tag that we have words for. */
export function firstLanguage(tags: readonly unknown[]): Language {
  return tags.map((tag) => String(tag).toLowerCase().split('-')[0]).find(isLanguage) ?? 'en';
}

/** The tag for numbers and dates: the browser's own variant of the language, such as de-CH, if it has one. */
export function localeFor(language: Language, preferred: readonly string[]): string {
  const { tag } = LANGUAGES[language];
  return preferred.find((variant) => variant.includes('-') && writingOf(variant) === writingOf(tag)) ?? tag;
}

/** The script is part of it, so that zh-TW puts no traditional dates among simplified words. */
function writingOf(tag: string): string | null {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    // Some Linux browsers report tags such as en-US@posix, which Intl refuses.
    return null;
  }
}
