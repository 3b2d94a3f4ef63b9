import { Button, Dialog, Stack } from '@mui/material';
import { Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOutletContext } from 'react-router-dom';
import { SaveIndicator } from './save-indicator';
import { useDraft, type EditorContext } from './use-draft';

/** The corner of both editor pages: whether the work is saved, and a preview from the question at `startAt`. */
export function EditorStatus({ startAt }: { startAt: number }): ReactNode {
  const { t } = useTranslation('studio');
  const { Preview } = useOutletContext<EditorContext>();
  const { game, status } = useDraft();
  const [isPreviewing, setPreviewing] = useState(false);
  const close = (): void => setPreviewing(false);
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
      <SaveIndicator status={status} />
      <Button
        variant="outlined"
        startIcon={<Smartphone size={18} />}
        disabled={game.questions.length === 0}
        sx={{ flex: 'none' }}
        onClick={() => setPreviewing(true)}
      >
        {t('editor.preview')}
      </Button>
      {isPreviewing && (
        <Dialog
          open
          onClose={close}
          slotProps={{
            paper: {
              'aria-label': t('editor.preview'),
              sx: { maxWidth: 390, height: 800, maxHeight: 'calc(100% - 32px)' },
            },
          }}
        >
          <Preview game={game} startAt={startAt} onDone={close} />
        </Dialog>
      )}
    </Stack>
  );
}
