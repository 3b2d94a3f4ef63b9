import type { RoomView, SeatView, Selection } from '@bigbrain/core';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSecondsLeft } from '../../api/use-seconds-left';
import { QUESTION_VIEWS } from '../../question-types/table';
import { RichText } from '../../ui/rich-text';
import { Countdown } from '../../ui/stage/countdown';
import { QuestionMedia } from '../../ui/stage/question-media';
import type { Tap } from './outbox';
import styles from './phone.module.css';
import { QuestionProgress } from './question-progress';

interface Props {
  stage: Extract<RoomView['stage'], { phase: 'question' }>;
  questionCount: number | null;
  seat: SeatView;
  tap: Tap | null;
  onSelect: (selection: Selection) => void;
}

/** A new question takes the focus, so that its answers are one Tab away. */
const takeFocus = (heading: HTMLElement | null): void => {
  heading?.focus({ preventScroll: true });
  heading?.closest('main')?.scrollIntoView({ block: 'start' });
};

export function QuestionScreen({ stage, questionCount, seat, tap, onSelect }: Props): ReactNode {
  const { t } = useTranslation();
  const secondsLeft = useSecondsLeft(stage);
  const { question, position } = stage;
  const { Pad } = QUESTION_VIEWS[question.type];

  // The server sends no view for an answer, so this phone's own tap is newer until a view has caught up with it.
  const isTapNewer = tap?.position === position && tap.seq > seat.seq && tap.delivery !== 'late';
  const { selection, delivery } = isTapNewer ? tap : { ...seat, delivery: seat.seq > 0 ? ('received' as const) : null };

  function status(): string {
    if (delivery === 'sending' || delivery === 'waiting') return t(`room.${delivery}`);
    if (secondsLeft === 0) return t('room.timeUp');
    if (delivery === 'received') return t(selection.length > 0 ? 'room.received' : 'room.cleared');
    return '';
  }

  return (
    <>
      <header className={styles.header}>
        <div>
          <QuestionProgress position={position} questionCount={questionCount} />
          <strong>{t(`types.${question.type}.hint`)}</strong>
        </div>
        <div className={styles.clock}>
          <Countdown secondsLeft={secondsLeft} totalSeconds={(stage.deadline - stage.openedAt) / 1000} />
        </div>
      </header>
      <div className={styles.asking}>
        <h1 ref={takeFocus} tabIndex={-1} dir="auto" className={styles.question} data-long={question.text.length > 110}>
          <RichText text={question.text} />
        </h1>
        {question.media && <QuestionMedia media={question.media} className={styles.media} />}
      </div>
      <Pad question={question} selection={selection} disabled={secondsLeft === 0} onSelect={onSelect} />
      <p role="status" className={styles.status} data-delivery={delivery}>
        {delivery === 'received' && secondsLeft > 0 && <CheckCheck size={18} />}
        {status()}
      </p>
    </>
  );
}
