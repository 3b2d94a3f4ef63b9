import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Logo } from '../../ui/logo';
import { PageTitle } from '../../ui/page-title';
import { Arcade } from './arcade';
import styles from './lobby.module.css';
import '../../i18n/add-play';

/** The lobby's games, with no session. */
export default function ArcadePage(): ReactNode {
  const { t } = useTranslation();
  return (
    <main className={styles.page}>
      <PageTitle page={t('arcade.title')} />
      <Arcade
        heading={(isPlaying) => (
          <header className={isPlaying ? styles.strip : styles.lobby}>
            <Link to="/">
              <Logo />
            </Link>
            <h1>{t('arcade.title')}</h1>
          </header>
        )}
      />
    </main>
  );
}
