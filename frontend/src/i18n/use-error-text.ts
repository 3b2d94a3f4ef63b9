import { isRefusal } from '@bigbrain/core';
import { useTranslation } from 'react-i18next';
import { Unreachable } from '../api/http';

/** Words for anything that a call can throw. */
export function useErrorText(): (error: unknown) => string {
  const { t, i18n } = useTranslation();
  return (error) => {
    if (!isRefusal(error)) return t(error instanceof Unreachable ? 'errors.unreachable' : 'errors.unexpected');
    const values = Object.entries(error.params).map(([name, value]) => [name, value.toLocaleString(i18n.language)]);
    return t(`errors.${error.code}`, { replace: Object.fromEntries(values) as Record<string, string> });
  };
}
