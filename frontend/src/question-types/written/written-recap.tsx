import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GREEN_TILE, tileProps } from '../choices/tile';
import styles from './written.module.css';

/** A player's own words, if they gave any, and the right ones, if there are any. */
export function WrittenRecap({ given, right }: { given: ReactNode; right?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className={styles.recap}>
      {given && (
        <li {...tileProps(1, styles.shown, right !== undefined)}>
          <span className={styles.text}>
            <small>{t('room.yourAnswer')}</small>
            <bdi>{given}</bdi>
          </span>
        </li>
      )}
      {right && (
        <li {...tileProps(GREEN_TILE, styles.shown)}>
          <span className={styles.text}>
            <small>{t('question.rightAnswer')}</small>
            <bdi>{right}</bdi>
          </span>
          <Check size="1.4em" strokeWidth={3.5} />
        </li>
      )}
    </ul>
  );
}
