import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BouncingShapes } from '../../ui/stage/bouncing-shapes';
import { Arcade } from './arcade';
import styles from './lobby.module.css';

/** What a player sees until the first question. */
export function Lobby({ name, title }: { name: string; title: string }): ReactNode {
  const { t } = useTranslation();
  const strip = (
    <header className={styles.strip}>
      <h1>{t('lobby.title')}</h1>
      <span className={styles.pulse}>
        <BouncingShapes />
      </span>
    </header>
  );
  const welcome = (
    <>
      <header className={styles.lobby}>
        <BouncingShapes />
        <p className={styles.welcome}>{t('lobby.welcome', { name })}</p>
        <h1>{t('lobby.title')}</h1>
        <p className={styles.body}>{t('lobby.body')}</p>
        {title && (
          <p dir="auto" className={styles.title}>
            {title}
          </p>
        )}
      </header>
      <h2 className={styles.invitation}>{t('arcade.invitation')}</h2>
    </>
  );
  return <Arcade heading={(isPlaying) => (isPlaying ? strip : welcome)} />;
}
