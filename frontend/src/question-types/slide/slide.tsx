import { fitsLength, LIMITS } from '@bigbrain/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hasMaths, RichText } from '../../ui/rich-text';
import { FitText } from '../../ui/stage/fit-text';
import { GrowingText } from '../../ui/stage/growing-text';
import { QuestionMedia } from '../../ui/stage/question-media';
import type { BoardProps, EditorProps, QuestionViews } from '../question-views';
import styles from './slide.module.css';

function SlideBody({ question: { body } }: BoardProps): ReactNode {
  return (
    body?.trim() && (
      <p dir="auto" className={styles.body}>
        <RichText text={body} />
      </p>
    )
  );
}

function SlideEditor({ question, onChange }: EditorProps): ReactNode {
  const { t } = useTranslation('studio');
  const { body = '' } = question;
  const isTooLong = !fitsLength(body, LIMITS.questionText);
  return (
    <div className={styles.body}>
      <GrowingText
        label={t('editor.slideBody')}
        value={body}
        invalid={isTooLong}
        onChange={(text) => onChange({ body: text || undefined })}
      />
      {hasMaths(body) && <RichText text={body} />}
      {isTooLong && <small role="alert">{t('tooLong', { limit: LIMITS.questionText })}</small>}
    </div>
  );
}

function SlideScene({ question: { text, body = '', media }, clock }: BoardProps & { clock: ReactNode }): ReactNode {
  const hasWords = text.trim() !== '' || body.trim() !== '';
  return (
    <div className={styles.scene}>
      {(hasWords || clock) && (
        <div className={styles.words}>
          {hasWords && (
            <FitText className={styles.text}>
              {text.trim() && (
                <h1 dir="auto">
                  <RichText text={text} />
                </h1>
              )}
              {body.trim() && (
                <p dir="auto">
                  <RichText text={body} />
                </p>
              )}
            </FitText>
          )}
          {clock && <div className={styles.clock}>{clock}</div>}
        </div>
      )}
      {media && <QuestionMedia media={media} className={styles.media} autoplay />}
    </div>
  );
}

export const slide: QuestionViews = {
  Editor: SlideEditor,
  Pad: SlideBody,
  Recap: SlideBody,
  Board: SlideBody,
  Reveal: SlideBody,
  Scene: SlideScene,
  describe: () => null,
};
