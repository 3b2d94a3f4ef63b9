import { isRefusal, unfinishedQuestions, type UnfinishedQuestion } from '@bigbrain/core';
import { Box, Button } from '@mui/material';
import { MonitorPlay, Play, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { useBackend } from '../../api/backend-context';
import { ErrorAlert } from '../../ui/studio/error-alert';
import { StoppedDialog } from '../../ui/studio/stopped-dialog';
import { StartedDialog } from './started-dialog';
import { UnfinishedDialog } from './unfinished-dialog';
import { useLibraryAction } from './use-library-action';
import { useRequireSaved } from './use-require-saved';

type Popup = { kind: 'started' | 'stopped'; pin: string } | { kind: 'unfinished'; questions: UnfinishedQuestion[] };

/** Start or Stop on a game's card, with the popup that follows each. */
export function SessionControls({
  gameId,
  name,
  livePin,
}: {
  gameId: number;
  name: string;
  livePin: string | null;
}): ReactNode {
  const { t } = useTranslation('studio');
  const { games, sessions } = useBackend();
  const requireSaved = useRequireSaved(gameId);
  const navigate = useNavigate();
  const [popup, setPopup] = useState<Popup | null>(null);
  const close = (): void => setPopup(null);

  const start = async (): Promise<Popup> => {
    await requireSaved();
    try {
      return { kind: 'started', pin: await sessions.start(gameId) };
    } catch (error) {
      if (!isRefusal(error, 'unfinished-game')) throw error;
      return { kind: 'unfinished', questions: unfinishedQuestions((await games.load(gameId)).game) };
    }
  };
  const stop = async (pin: string): Promise<Popup> => {
    await sessions.stop(pin);
    return { kind: 'stopped', pin };
  };
  const toggle = useLibraryAction(async () => setPopup(await (livePin ? stop(livePin) : start())));

  return (
    <>
      {toggle.isError && (
        <Box sx={{ width: '100%' }}>
          <ErrorAlert error={toggle.error} />
        </Box>
      )}
      {livePin && (
        <Button
          fullWidth
          variant="contained"
          component={Link}
          to={`/session/${livePin}`}
          startIcon={<MonitorPlay size={18} />}
        >
          {t('library.open')}
        </Button>
      )}
      <Button
        variant={livePin ? 'outlined' : 'contained'}
        color={livePin ? 'error' : 'primary'}
        startIcon={livePin ? <Square size={14} fill="currentColor" /> : <Play size={16} fill="currentColor" />}
        loading={toggle.isPending}
        onClick={() => toggle.mutate()}
      >
        {t(livePin ? 'library.stop' : 'library.start')}
      </Button>
      {popup?.kind === 'started' && <StartedDialog name={name} pin={popup.pin} onClose={close} />}
      {popup?.kind === 'unfinished' && <UnfinishedDialog gameId={gameId} questions={popup.questions} onClose={close} />}
      {popup?.kind === 'stopped' && <StoppedDialog onYes={() => void navigate(`/session/${popup.pin}`)} onNo={close} />}
    </>
  );
}
