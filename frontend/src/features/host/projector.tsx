import type { HostView } from '@bigbrain/core';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useErrorText } from '../../i18n/use-error-text';
import { Logo } from '../../ui/logo';
import { PageTitle } from '../../ui/page-title';
import { spacedPin } from '../../ui/pin';
import { OfflineBanner } from '../../ui/stage/offline-banner';
import stage from '../../ui/stage/stage.module.css';
import styles from './projector.module.css';

interface Props {
  view: HostView;
  online: boolean;
  error: unknown;
  controls: ReactNode;
  onLogout: () => void;
  children: ReactNode;
}

/** The frame of the show. Everything in it is sized in `em`, so it fills any projector in the same way. */
export function Projector({ view, online, error, controls, onLogout, children }: Props): ReactNode {
  const { t } = useTranslation('studio');
  const errorText = useErrorText();
  const title = view.title.trim() || t('untitledGame');
  return (
    <div className={styles.projector}>
      <PageTitle page={title} />
      <header className={styles.top}>
        <Link to="/dashboard" title={t('dashboard')} className={styles.home}>
          <Logo />
        </Link>
        <bdi className={styles.title}>{title}</bdi>
        {'position' in view.stage && <span className={styles.pin}>{t('stage.pin', { pin: spacedPin(view.pin) })}</span>}
        <button type="button" className={styles.tool} onClick={onLogout}>
          <LogOut size="1.1em" />
          {t('auth.logout')}
        </button>
      </header>
      <main className={styles.scene}>{children}</main>
      <footer className={styles.controls}>
        <div className={styles.trouble}>
          {!online && <OfflineBanner />}
          {online && error !== null && (
            <p role="alert" className={stage.alarm}>
              {errorText(error)}
            </p>
          )}
        </div>
        {controls}
      </footer>
    </div>
  );
}
