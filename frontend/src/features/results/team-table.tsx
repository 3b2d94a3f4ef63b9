import type { Report, TeamStanding } from '@bigbrain/core';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TeamName } from '../../ui/stage/team-name';
import { ReportSection } from './report-section';

const MEMBERS_SHOWN = 12;
const ROW = { alignItems: 'baseline', justifyContent: 'space-between', gap: 1.5 };

export function TeamTable({ teams, players }: { teams: TeamStanding[] } & Pick<Report, 'players'>): ReactNode {
  const { t } = useTranslation(['studio', 'play']);
  return (
    <ReportSection title={t('teams.title')}>
      <Typography color="textSecondary" sx={{ mb: 2 }}>
        {t('teams.scoring')}
      </Typography>
      <Box
        component="ol"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 280px), 1fr))',
          gap: 4,
          p: 0,
          listStyle: 'none',
        }}
      >
        {teams.map((team) => (
          <li key={team.id}>
            <Stack component="h3" direction="row" sx={{ ...ROW, alignItems: 'center', pb: 1, fontSize: 20 }}>
              <span>{t('play:place', { count: team.rank, ordinal: true })}</span>
              <TeamName team={team} />
              <Box component="span" sx={{ ml: 'auto' }}>
                {t('play:number', { value: team.score })}
              </Box>
            </Stack>
            <Box component="ul" sx={{ p: 0 }}>
              {players
                .filter((player) => player.team === team.id)
                .slice(0, MEMBERS_SHOWN)
                .map(({ id, name, score }) => (
                  <Stack
                    key={id}
                    component="li"
                    direction="row"
                    sx={{ ...ROW, py: 0.5, borderTop: 1, borderColor: 'divider' }}
                  >
                    <bdi>{name}</bdi> <span>{t('play:number', { value: score })}</span>
                  </Stack>
                ))}
            </Box>
            {team.size > MEMBERS_SHOWN && (
              <Typography color="textSecondary">{t('report.more', { count: team.size - MEMBERS_SHOWN })}</Typography>
            )}
          </li>
        ))}
      </Box>
    </ReportSection>
  );
}
