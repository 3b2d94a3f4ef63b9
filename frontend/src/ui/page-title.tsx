import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

export function PageTitle({ page }: { page: string }): ReactNode {
  const { t } = useTranslation();
  useEffect(() => {
    document.title = t('pageTitle', { page });
  }, [t, page]);
  return null;
}
