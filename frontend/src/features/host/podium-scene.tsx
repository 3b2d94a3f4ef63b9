import { LEADER_COUNT, type Standing, type TeamStanding } from '@bigbrain/core';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReport } from '../../api/queries';
import { BouncingShapes } from '../../ui/stage/bouncing-shapes';
import { FitText } from '../../ui/stage/fit-text';
import { Confetti } from './confetti';
import styles from './podium-scene.module.css';
import { TeamMembers } from './team-members';

export function PodiumScene({ pin, version }: { pin: string; version: number }): ReactNode {
  const { t } = useTranslation(['studio', 'play']);
  const report = useReport(pin, version);
  const ranked: (Standing | TeamStanding)[] = report.data?.teams ?? report.data?.players ?? [];
  const winners = ranked.slice(0, LEADER_COUNT).filter(({ rank, score }) => rank <= 3 && score > 0);
  if (winners.length === 0) {
    return (
      <div className={styles.plain}>
        <BouncingShapes />
        <h1 className={styles.heading}>{t(report.data ? 'stage.noWinners' : 'stage.podium')}</h1>
      </div>
    );
  }
  return (
    <>
      <Confetti />
      <h1 className={styles.heading}>{t('stage.podium')}</h1>
      <ol className={styles.podium} data-teams={report.data?.teams !== undefined}>
        {winners.map((winner) => (
          <li key={winner.id} data-rank={winner.rank}>
            {winner.rank === 1 && <Crown size="3.2em" color="var(--gold)" fill="var(--gold)" />}
            <FitText className={styles.name}>
              <p dir="auto">{winner.name}</p>
            </FitText>
            <div className={styles.block}>
              <strong>{winner.rank}</strong>
              {t('play:points', { count: winner.score })}
              {'leaders' in winner && <TeamMembers team={winner} className={styles.members} />}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
