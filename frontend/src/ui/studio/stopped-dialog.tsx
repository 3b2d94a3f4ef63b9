import { Button, Dialog, DialogActions, DialogContent, DialogContentText, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function StoppedDialog({ onYes, onNo }: { onYes: () => void; onNo: () => void }): ReactNode {
  const { t } = useTranslation('studio');
  return (
    <Dialog open onClose={onNo}>
      <DialogTitle>{t('stopped.title')}</DialogTitle>
      <DialogContent>
        <DialogContentText>{t('stopped.question')}</DialogContentText>
      </DialogContent>
      <DialogActions>
        <Button onClick={onNo}>{t('stopped.no')}</Button>
        <Button variant="contained" onClick={onYes} autoFocus>
          {t('stopped.yes')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
