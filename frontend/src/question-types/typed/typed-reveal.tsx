import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FitText } from '../../ui/stage/fit-text';
import type { RevealProps } from '../question-views';
import { EntryRow, useShownEntries } from '../written/entries';
import { KeyBanner } from '../written/written-board';
import styles from './typed-reveal.module.css';

export function TypedReveal({ question, stats, moderation }: RevealProps): ReactNode {
  const { t } = useTranslation('studio');
  const { shown, hide, footnote } = useShownEntries(stats, moderation, question.explanation ? 6 : 8);
  return (
    <>
      <KeyBanner>{question.correctAnswers[0]}</KeyBanner>
      <ul className={styles.groups} aria-label={t('report.spread')}>
        {shown.map((entry) => (
          <EntryRow key={entry.text} entry={entry} moderation={{ ...moderation, setHidden: hide }}>
            <FitText className={styles.text}>
              <p>
                <bdi>{entry.text}</bdi>
              </p>
            </FitText>
          </EntryRow>
        ))}
      </ul>
      {footnote}
    </>
  );
}
