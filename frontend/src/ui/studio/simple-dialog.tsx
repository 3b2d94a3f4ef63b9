import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  title: string;
  width?: 'xs' | 'sm' | 'md';
  /** The dialog's own button. With one, the way out reads Cancel; without, Close. */
  action?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export function SimpleDialog({ title, width = 'xs', action, onClose, children }: Props): ReactNode {
  const { t } = useTranslation('studio');
  return (
    <Dialog open maxWidth={width} onClose={onClose}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          gridAutoRows: 'max-content',
          gap: 2,
          '&&': { pt: 1 },
        }}
      >
        {children}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t(action ? 'cancel' : 'close')}</Button>
        {action}
      </DialogActions>
    </Dialog>
  );
}
