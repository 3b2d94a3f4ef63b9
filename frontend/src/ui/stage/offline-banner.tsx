import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './stage.module.css';

export function OfflineBanner(): ReactNode {
  const { t } = useTranslation();
  return (
    <p role="alert" className={styles.banner}>
      <WifiOff size="1.2em" />
      {t('offline')}
    </p>
  );
}
