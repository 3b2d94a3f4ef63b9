import { useTranslation } from 'react-i18next';

/** The tag to give Intl, such as de-CH. The component draws again when it changes. */
export function useLocale(): string {
  return useTranslation().i18n.language;
}
