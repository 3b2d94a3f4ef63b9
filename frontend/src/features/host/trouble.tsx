import type { Command } from '@bigbrain/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useErrorText } from '../../i18n/use-error-text';
import { singleClick } from '../../ui/single-click';
import { OfflineBanner } from '../../ui/stage/offline-banner';
import stage from '../../ui/stage/stage.module.css';
import styles from './projector.module.css';
import type { Show } from './session-gate';

/** The one thing that most needs the host: the connection, a player who wants their seat back, or a refused command. */
export function Trouble({
  show,
  error,
  onCommand,
}: {
  show: Show;
  error: unknown;
  onCommand: (command: Command) => void;
}): ReactNode {
  const { t } = useTranslation('studio');
  const errorText = useErrorText();
  const [claim] = show.view.claims;
  if (!show.online) return <OfflineBanner />;
  if (claim) {
    return (
      <div key={claim.id} role="alert" className={styles.claim}>
        {t('stage.claim', { name: claim.name, code: claim.code })}
        {[true, false].map((approve) => (
          <button
            key={String(approve)}
            type="button"
            className={stage.quiet}
            onClick={singleClick(() => onCommand({ type: 'settle-claim', claimId: claim.id, approve }))}
          >
            {t(approve ? 'stage.approve' : 'stage.deny')}
          </button>
        ))}
      </div>
    );
  }
  return (
    error !== null && (
      <p role="alert" className={stage.alarm}>
        {errorText(error)}
      </p>
    )
  );
}
