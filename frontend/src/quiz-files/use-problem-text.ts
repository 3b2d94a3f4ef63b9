import type { Problem } from '@bigbrain/formats/problems';
import { useTranslation } from 'react-i18next';
import { inLocale } from '../i18n/in-locale';

export function useProblemText(): (problem: Pick<Problem, 'code' | 'params'>) => string {
  const { t, i18n } = useTranslation('studio');
  return ({ code, params = {} }) => t(`problems.${code}`, { replace: inLocale(params, i18n.language) });
}
