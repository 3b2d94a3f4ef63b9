import { Button, IconButton, Snackbar } from '@mui/material';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface Undo {
  text: string;
  run: () => void;
}

/** Offers the latest step, then the one before it. It stays until it is closed, since a slip is often noticed late. */
export function UndoBar({
  undo,
  onUndone,
  onClose,
}: {
  undo: Undo;
  onUndone: () => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('studio');
  const run = (): void => {
    undo.run();
    onUndone();
  };
  const action = (
    <>
      <Button color="inherit" sx={{ fontWeight: 800 }} onClick={run}>
        {t('editor.undo')}
      </Button>
      <IconButton color="inherit" aria-label={t('close')} onClick={onClose}>
        <X size={18} />
      </IconButton>
    </>
  );
  return (
    <Snackbar
      open
      sx={{ zIndex: 'speedDial' }}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'center' }}
      message={undo.text}
      action={action}
    />
  );
}
