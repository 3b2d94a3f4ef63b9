import { LEADER_COUNT } from '@bigbrain/core';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReport } from '../../api/queries';
import { BouncingShapes } from '../../ui/stage/bouncing-shapes';
import { FitText } from '../../ui/stage/fit-text';
import { Confetti } from './confetti';
import styles from './podium-scene.module.css';

export function PodiumScene({ pin, version }: { pin: string; version: number }): ReactNode {
  const { t } = useTranslation(['studio', 'play']);
  const report = useReport(pin, version);
  const winners = report.data?.players.slice(0, LEADER_COUNT).filter(({ rank, score }) => rank <= 3 && score > 0) ?? [];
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
      <ol className={styles.podium}>
        {winners.map(({ id, name, rank, score }) => (
          <li key={id} data-rank={rank}>
            {rank === 1 && <Crown size="3.2em" color="var(--gold)" fill="var(--gold)" />}
            <FitText className={styles.name}>
              <p dir="auto">{name}</p>
            </FitText>
            <div className={styles.block}>
              <strong>{rank}</strong>
              {t('play:points', { count: score })}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
