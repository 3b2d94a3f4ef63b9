import { QUESTION_TYPES, type PublicQuestion, type RoomView, type SeatView, type Selection } from '@bigbrain/core';
import { CheckCheck, SendHorizontal } from 'lucide-react';
import { useRef, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Slot } from '../../api/browser-storage';
import { useSecondsLeft } from '../../api/use-seconds-left';
import { QUESTION_VIEWS } from '../../question-types/table';
import { RichText } from '../../ui/rich-text';
import { Countdown } from '../../ui/stage/countdown';
import { QuestionMedia } from '../../ui/stage/question-media';
import stageStyles from '../../ui/stage/stage.module.css';
import type { Tap } from './outbox';
import styles from './phone.module.css';
import { QuestionProgress } from './question-progress';
import { takeFocus } from './take-focus';
import { useComposer, type Draft } from './use-composer';

interface Props {
  stage: Extract<RoomView['stage'], { phase: 'question' }>;
  questionCount: number | null;
  seat: SeatView;
  tap: Tap | null;
  draftSlot?: Slot<Draft>;
  onSelect: (selection: Selection) => void;
  /** In homework the player closes the question, where live the host does. */
  handIn?: { run: () => void; isUnderWay: boolean };
}

export function Asking({ question: { type, text, media } }: { question: PublicQuestion }): ReactNode {
  return (
    <div className={styles.asking} data-reading={QUESTION_TYPES[type].unanswerable}>
      {text.trim() && (
        <h1 ref={takeFocus} tabIndex={-1} dir="auto" className={styles.question} data-long={text.length > 110}>
          <RichText text={text} />
        </h1>
      )}
      {media && <QuestionMedia media={media} className={styles.media} />}
    </div>
  );
}

export function QuestionScreen({ stage, questionCount, seat, tap, draftSlot, onSelect, handIn }: Props): ReactNode {
  const { t } = useTranslation();
  const secondsLeft = useSecondsLeft(stage);
  const { question, position } = stage;
  const { Pad, composer } = QUESTION_VIEWS[question.type];
  const { unanswerable } = QUESTION_TYPES[question.type];

  // The server sends no view for an answer, so this phone's own tap is newer until a view has caught up with it.
  const isTapNewer = tap?.position === position && tap.seq > seat.seq && tap.delivery !== 'late';
  const { selection, delivery } = isTapNewer ? tap : { ...seat, delivery: seat.seq > 0 ? ('received' as const) : null };
  const composing = useComposer({ question, position, secondsLeft, sent: selection, send: onSelect, slot: draftSlot });
  const { unsent, isInStep } = composing;
  const isClosed = secondsLeft === 0 || handIn?.isUnderWay === true;
  const isReceived = delivery === 'received' && isInStep && secondsLeft > 0;
  const hasAnswer = unsent !== null || selection.length > 0;

  const statusLine = useRef<HTMLParagraphElement>(null);

  function status(): string {
    if (delivery === 'sending' || delivery === 'waiting') return t(`room.${delivery}`);
    if (secondsLeft === 0) return unanswerable ? '' : t('room.timeUp');
    if (!isInStep) return t('room.changeUnsent');
    if (delivery === 'received') return t(selection.length > 0 ? 'room.received' : 'room.cleared');
    return '';
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (unsent) onSelect(unsent);
    handIn?.run();
    statusLine.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <header className={styles.header}>
        {!unanswerable && (
          <div>
            <QuestionProgress position={position} questionCount={questionCount} />
            <strong>{t(`types.${question.type}.hint`)}</strong>
          </div>
        )}
        <div className={styles.clock}>
          <Countdown secondsLeft={secondsLeft} clock={stage} />
        </div>
      </header>
      <Asking question={question} />
      <form className={styles.answering} data-reading={unanswerable} noValidate onSubmit={submit}>
        <Pad question={question} selection={composing.shown} disabled={isClosed} onSelect={composing.edit} />
        <div className={styles.actions}>
          {handIn && !unanswerable && selection.length === 0 && (
            <button type="button" className={stageStyles.quiet} disabled={isClosed} onClick={handIn.run}>
              {t('homework.skip')}
            </button>
          )}
          {handIn && (
            <button type="submit" className={stageStyles.button} disabled={isClosed || !(hasAnswer || unanswerable)}>
              {t(unanswerable ? 'homework.continue' : 'homework.submit')}
            </button>
          )}
          {!handIn && composer && (
            <button type="submit" className={stageStyles.button} disabled={isClosed || !unsent}>
              {t('room.send')}
              <SendHorizontal />
            </button>
          )}
        </div>
      </form>
      <p ref={statusLine} role="status" className={styles.status} data-delivery={isInStep ? delivery : 'waiting'}>
        {isReceived && <CheckCheck size={18} />}
        {status()}
      </p>
    </>
  );
}
