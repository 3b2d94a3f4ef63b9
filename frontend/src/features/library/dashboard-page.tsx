import { gameSchema } from '@bigbrain/core';
import { Box, Button, Stack } from '@mui/material';
import { FileUp, Plus, Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '../../api/backend-context';
import { useGames } from '../../api/queries';
import { EmptyState } from '../../ui/studio/empty-state';
import { ErrorAlert } from '../../ui/studio/error-alert';
import { Loaded } from '../../ui/studio/loaded';
import { PageHeading } from '../../ui/studio/page-heading';
import { CreateDialog } from './create-dialog';
import { GameCard } from './game-card';
import { useLibraryAction } from './use-library-action';

export function DashboardPage(): ReactNode {
  const { t } = useTranslation('studio');
  const backend = useBackend();
  const games = useGames();
  const [creating, setCreating] = useState(false);
  const addSample = useLibraryAction(async () =>
    backend.games.create(gameSchema.parse((await import('../../../../2.5.json')).default)),
  );

  return (
    <>
      <PageHeading title={t('library.title')}>
        <Button variant="contained" startIcon={<Plus size={20} />} onClick={() => setCreating(true)}>
          {t('library.newGame')}
        </Button>
      </PageHeading>
      <Loaded query={games}>
        {(list) =>
          list.length > 0 ? (
            <Box
              component="ul"
              sx={{
                display: 'grid',
                gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 300px), 1fr))',
                gap: 3,
                p: 0,
              }}
            >
              {list.map((game) => (
                <GameCard key={game.id} game={game} />
              ))}
            </Box>
          ) : (
            <Stack spacing={2}>
              <EmptyState title={t('library.emptyTitle')} body={t('library.emptyBody')}>
                <Button variant="contained" startIcon={<Plus size={20} />} onClick={() => setCreating(true)}>
                  {t('library.create')}
                </Button>
                <Button variant="outlined" startIcon={<FileUp size={20} />} onClick={() => setCreating(true)}>
                  {t('library.import')}
                </Button>
                <Button
                  variant="outlined"
                  startIcon={<Sparkles size={20} />}
                  loading={addSample.isPending}
                  onClick={() => addSample.mutate()}
                >
                  {t('library.sample')}
                </Button>
              </EmptyState>
              <ErrorAlert error={addSample.error} />
            </Stack>
          )
        }
      </Loaded>
      {creating && <CreateDialog onClose={() => setCreating(false)} />}
    </>
  );
}
