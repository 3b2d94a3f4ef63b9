import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { EmptyState } from '../ui/studio/empty-state';
import { PageHeading } from '../ui/studio/page-heading';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation('studio');
  return (
    <>
      <PageHeading title={t('notFound.title')} />
      <EmptyState title={t('notFound.body')}>
        <Button variant="contained" component={Link} to="/">
          {t('notFound.home')}
        </Button>
        <Button variant="outlined" component={Link} to="/dashboard">
          {t('dashboard')}
        </Button>
      </EmptyState>
    </>
  );
}
