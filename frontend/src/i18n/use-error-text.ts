import { isRefusal } from '@bigbrain/core';
import { useTranslation } from 'react-i18next';
import { Unreachable } from '../api/http';

/** Words for anything that a call can throw. */
export function useErrorText(): (error: unknown) => string {
  const { t } = useTranslation();
  return (error) => {
    if (isRefusal(error)) return t(`errors.${error.code}`, { replace: error.params });
    return t(error instanceof Unreachable ? 'errors.unreachable' : 'errors.unexpected');
  };
}
