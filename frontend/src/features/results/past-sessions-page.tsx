import { Refusal } from '@bigbrain/core';
import { Box, Card, CardActionArea, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { useBackend } from '../../api/backend-context';
import { useGames } from '../../api/queries';
import { EmptyState } from '../../ui/studio/empty-state';
import { Loaded } from '../../ui/studio/loaded';
import { PageHeading } from '../../ui/studio/page-heading';

export function PastSessionsPage(): ReactNode {
  const { t } = useTranslation('studio');
  const { sessions } = useBackend();
  const gameId = Number(useParams().gameId);
  const game = useGames().data?.find(({ id }) => id === gameId);
  const query = useQuery({
    queryKey: ['past-sessions', gameId],
    queryFn: () =>
      Number.isSafeInteger(gameId) ? sessions.listPast(gameId) : Promise.reject(new Refusal('unknown-game')),
  });

  return (
    <>
      <PageHeading
        title={t('history.title')}
        subtitle={game?.name}
        back={{ to: '/dashboard', label: t('dashboard') }}
      />
      <Loaded query={query}>
        {(past) =>
          past.length === 0 ? (
            <EmptyState title={t('history.empty')} body={t('history.emptyBody')} />
          ) : (
            <Stack component="ul" spacing={1.5} sx={{ p: 0, listStyle: 'none' }}>
              {past.map(({ pin, playedAt, playerCount }) => (
                <Card component="li" key={pin}>
                  <CardActionArea component={Link} to={`/session/${pin}`} sx={{ display: 'flex', gap: 1, p: 2.5 }}>
                    <Box sx={{ flex: 1 }}>
                      <Typography variant="h3" component="p">
                        {t('report.session', { pin })}
                      </Typography>
                      <Typography color="textSecondary">
                        {playedAt !== null && `${t('history.playedAt', { date: new Date(playedAt) })} · `}
                        {t('players', { count: playerCount })}
                      </Typography>
                    </Box>
                    <Typography color="primary" sx={{ display: { xs: 'none', sm: 'block' }, fontWeight: 600 }}>
                      {t('history.view')}
                    </Typography>
                    <ChevronRight size={20} />
                  </CardActionArea>
                </Card>
              ))}
            </Stack>
          )
        }
      </Loaded>
    </>
  );
}
