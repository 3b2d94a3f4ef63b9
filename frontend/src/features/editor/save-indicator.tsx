import { Stack } from '@mui/material';
import { CircleAlert, CloudCheck, CloudOff, CloudUpload, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useErrorText } from '../../i18n/use-error-text';
import type { SaveStatus } from './draft';

const LOOKS: Record<SaveStatus['kind'], [LucideIcon, string]> = {
  saved: [CloudCheck, 'success.main'],
  saving: [CloudUpload, 'text.secondary'],
  offline: [CloudOff, 'warning.main'],
  invalid: [CircleAlert, 'error.main'],
  conflict: [CircleAlert, 'error.main'],
  failed: [CircleAlert, 'error.main'],
};

export function SaveIndicator({ status }: { status: SaveStatus }): ReactNode {
  const { t } = useTranslation('studio');
  const errorText = useErrorText();
  const [Icon, color] = LOOKS[status.kind];
  function text(): string {
    if (status.kind === 'failed') return t('save.failed', { reason: errorText(status.error) });
    if (status.kind === 'invalid' && status.number !== null)
      return t('save.invalidQuestion', { number: status.number });
    return t(`save.${status.kind}`);
  }
  return (
    <Stack role="status" direction="row" sx={{ alignItems: 'center', gap: 1, color, fontWeight: 600 }}>
      <Icon size={20} />
      {text()}
    </Stack>
  );
}
