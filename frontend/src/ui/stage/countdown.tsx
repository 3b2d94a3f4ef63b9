import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Announcer } from './announcer';
import styles from './countdown.module.css';

export const URGENT_SECONDS = 5;
/** A screen reader is told as the clock passes each of these. */
const WARNINGS = [URGENT_SECONDS, 10];

/** A ring that empties. Takes its size from the text around it. */
export function Countdown({ secondsLeft, totalSeconds }: { secondsLeft: number; totalSeconds: number }): ReactNode {
  const { t } = useTranslation();
  // The ring takes a second to reach each mark, so it aims one ahead.
  const share = Math.max(0, secondsLeft - 1) / Math.max(1, totalSeconds);
  const warning = WARNINGS.find((seconds) => secondsLeft <= seconds && seconds < totalSeconds);
  return (
    <div
      role="timer"
      aria-label={t('question.timeLeft', { count: secondsLeft })}
      className={styles.countdown}
      data-urgent={secondsLeft <= URGENT_SECONDS}
    >
      <svg viewBox="0 0 40 40" aria-hidden>
        <circle cx="20" cy="20" r="18" className={styles.track} />
        <circle cx="20" cy="20" r="18" className={styles.ring} pathLength={1} strokeDashoffset={1 - share} />
      </svg>
      <span data-long={secondsLeft > 99}>{secondsLeft}</span>
      <Announcer text={warning ? t('question.timeLeft', { count: warning }) : ''} />
    </div>
  );
}
