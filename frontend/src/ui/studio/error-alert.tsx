import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useErrorText } from '../../i18n/use-error-text';

/** Shows nothing while there is no error. */
export function ErrorAlert({ error }: { error: unknown }): ReactNode {
  const errorText = useErrorText();
  return error ? <Alert severity="error">{errorText(error)}</Alert> : null;
}
