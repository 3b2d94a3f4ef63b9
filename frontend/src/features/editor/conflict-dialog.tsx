import { Button, Dialog, DialogActions, DialogContent, DialogContentText, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ConflictDialog({ onKeep }: { onKeep: (version: 'mine' | 'theirs') => void }): ReactNode {
  const { t } = useTranslation('studio');
  return (
    <Dialog open>
      <DialogTitle>{t('save.conflictTitle')}</DialogTitle>
      <DialogContent>
        <DialogContentText>{t('save.conflictBody')}</DialogContentText>
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={() => onKeep('mine')}>
          {t('save.keepMine')}
        </Button>
        <Button variant="outlined" onClick={() => onKeep('theirs')}>
          {t('save.takeTheirs')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
