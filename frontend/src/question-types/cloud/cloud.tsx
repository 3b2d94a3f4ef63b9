import { LIMITS } from '@bigbrain/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../controls/controls.module.css';
import type { QuestionViews } from '../question-views';
import { EntryList, EntrySpread } from '../written/entries';
import { textComposer, TextPad } from '../written/text-pad';
import { WrittenBoard } from '../written/written-board';
import { WrittenRecap } from '../written/written-recap';
import { WordCloud } from './word-cloud';

function CloudEditor(): ReactNode {
  const { t } = useTranslation('studio');
  return <p className={styles.help}>{t('editor.cloud', { limit: LIMITS.cloudEntry })}</p>;
}

export const cloud: QuestionViews = {
  Editor: CloudEditor,
  Pad: (props) => <TextPad {...props} limit={LIMITS.cloudEntry} />,
  composer: textComposer(LIMITS.cloudEntry),
  Recap: ({ selection }) => <WrittenRecap given={selection[0]} />,
  Board: () => <WrittenBoard />,
  Reveal: WordCloud,
  Backstage: ({ entries, moderation: { setHidden } }) => <EntryList entries={entries} moderation={{ setHidden }} />,
  Spread: EntrySpread,
  describe: (_question, [text]) => text,
};
