import { fitsLength, LIMITS, newGame } from '@bigbrain/core';
import { readGameFile, type GameFileResult } from '@bigbrain/formats';
import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  TextField,
  Typography,
} from '@mui/material';
import { FileUp } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '../../api/backend-context';
import { ErrorAlert } from '../../ui/studio/error-alert';
import { FileButton } from '../../ui/studio/file-button';
import { FileProblems } from './file-problems';
import { useLibraryAction } from './use-library-action';

export function CreateDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('studio');
  const { games } = useBackend();
  const [name, setName] = useState('');
  const [tried, setTried] = useState(false);
  const [file, setFile] = useState<(GameFileResult & { name: string }) | null>(null);
  const create = useLibraryAction(games.create);

  const isBadFile = file !== null && 'problems' in file;
  const isTooLong = !fitsLength(name.trim(), LIMITS.gameName);
  const isBlank = name.trim() === '';

  async function read(picked: File): Promise<void> {
    // One byte past the limit is enough for the reader to refuse a huge file.
    const bytes = new Uint8Array(await picked.slice(0, LIMITS.importBytes + 1).arrayBuffer());
    const result = readGameFile(bytes, Math.random);
    setFile({ ...result, name: picked.name });
    if ('game' in result) setName((typed) => typed || result.game.name || picked.name.replace(/\.json$/i, ''));
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (isBlank || isTooLong || isBadFile || create.isPending) return;
    create.mutate({ ...(file?.game ?? newGame('')), name: name.trim() }, { onSuccess: onClose });
  }

  return (
    <Dialog open onClose={onClose} disableRestoreFocus>
      <form onSubmit={submit} noValidate>
        <DialogTitle>{t('create.title')}</DialogTitle>
        <DialogContent>
          <Stack spacing={2} useFlexGap sx={{ pt: 1 }}>
            <TextField
              autoFocus
              label={t('create.name')}
              value={name}
              onChange={({ target }) => setName(target.value)}
              error={isTooLong || (tried && isBlank)}
              helperText={
                isTooLong ? t('tooLong', { limit: LIMITS.gameName }) : tried && isBlank && t('create.nameMissing')
              }
            />
            <FileButton
              label={t('create.file')}
              icon={<FileUp size={20} />}
              accept=".json,application/json"
              onFile={(picked) => void read(picked)}
            />
            {!file && (
              <Typography variant="caption" color="textSecondary" sx={{ mt: -1, textAlign: 'center' }}>
                {t('create.fileHelp')}
              </Typography>
            )}
            {file && (
              <Alert
                severity={isBadFile ? 'error' : 'success'}
                closeText={t('create.removeFile')}
                onClose={() => setFile(null)}
              >
                {'problems' in file ? (
                  <FileProblems fileName={file.name} problems={file.problems} />
                ) : (
                  `${file.name} · ${t('questions', { count: file.game.questions.length })}`
                )}
              </Alert>
            )}
            <ErrorAlert error={create.error} />
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button type="submit" variant="contained" disabled={isBadFile} loading={create.isPending}>
            {t('create.submit')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
