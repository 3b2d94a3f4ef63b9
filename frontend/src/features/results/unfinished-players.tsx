import { answerablePositions, questionsDone, type Report } from '@bigbrain/core';
import { Box, Chip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportSection } from './report-section';

const NAMES_SHOWN = 40;

/** A percentage covers only the questions that a player reached, so one who stopped early must stand out. */
export function UnfinishedPlayers({ report }: { report: Report }): ReactNode {
  const { t } = useTranslation('studio');
  const positions = answerablePositions(report);
  const total = positions.length;
  const behind = report.players
    .map((player) => ({ player, done: questionsDone(player, positions) }))
    .filter(({ done }) => done < total)
    .sort((a, b) => a.done - b.done);
  if (behind.length === 0) return null;
  return (
    <ReportSection title={t('report.unfinished')}>
      <Box component="ul" sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, p: 0 }}>
        {behind.slice(0, NAMES_SHOWN).map(({ player: { id, name }, done }) => (
          <Chip
            key={id}
            component="li"
            variant="outlined"
            color="warning"
            label={
              <>
                <bdi>{name}</bdi> · {t('report.doneCount', { done, total })}
              </>
            }
          />
        ))}
      </Box>
      {behind.length > NAMES_SHOWN && (
        <Typography color="textSecondary" sx={{ mt: 1 }}>
          {t('report.more', { count: behind.length - NAMES_SHOWN })}
        </Typography>
      )}
    </ReportSection>
  );
}
