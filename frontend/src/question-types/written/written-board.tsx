import { Check, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FitText } from '../../ui/stage/fit-text';
import styles from './written.module.css';

/** Stands where a choice has its tiles. */
export function WrittenBoard({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('studio');
  return (
    <p className={styles.invitation}>
      <Smartphone size="1.2em" />
      {children ?? t('stage.typeOnPhone')}
    </p>
  );
}

export function KeyBanner({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.key}>
      <Check size="1.1em" strokeWidth={3.5} role="img" aria-label={t('question.rightAnswer')} />
      <FitText>
        <p>
          <bdi>{children}</bdi>
        </p>
      </FitText>
    </div>
  );
}
