import type { GameSummary } from '@bigbrain/core';
import { Button, Dialog, DialogActions, DialogContent, DialogContentText, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '../../api/backend-context';
import { ErrorAlert } from '../../ui/studio/error-alert';
import { useLibraryAction } from './use-library-action';

export function DeleteDialog({
  game,
  name,
  onClose,
}: {
  game: GameSummary;
  name: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('studio');
  const { games, trash } = useBackend();
  const remove = useLibraryAction(() => games.remove(game.id));
  return (
    <Dialog open onClose={onClose}>
      <DialogTitle>{t('remove.title', { name })}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 2 }}>
        <DialogContentText>
          {t(trash ? 'remove.toTrash' : 'remove.forGood')} {game.livePin && t('remove.endsSession')}
        </DialogContentText>
        <ErrorAlert error={remove.error} />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose} autoFocus>
          {t('cancel')}
        </Button>
        <Button variant="contained" color="error" loading={remove.isPending} onClick={() => remove.mutate()}>
          {t('remove.submit')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
