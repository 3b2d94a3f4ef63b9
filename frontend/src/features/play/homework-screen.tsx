import { QUESTION_TYPES, type Homework, type PlayerView, type Selection } from '@bigbrain/core';
import { ArrowRight, CalendarClock, CheckCheck, LockKeyhole, NotebookPen, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Room } from '../../api/backend';
import type { Slot } from '../../api/browser-storage';
import { useSecondsLeft } from '../../api/use-seconds-left';
import { singleClick } from '../../ui/single-click';
import stageStyles from '../../ui/stage/stage.module.css';
import type { Tap } from './outbox';
import styles from './phone.module.css';
import { QuestionProgress } from './question-progress';
import { QuestionScreen } from './question-screen';
import { RevealScreen } from './reveal-screen';
import { takeFocus } from './take-focus';
import type { Draft } from './use-composer';
import { useOwnPace } from './use-own-pace';

const WARNING_MS = 5 * 60_000;

interface Props {
  room: Room;
  view: PlayerView;
  homework: Homework;
  tap: Tap | null;
  draftSlot: Slot<Draft>;
  onSelect: (selection: Selection) => void;
}

function Notice({ Icon, title, children }: { Icon: LucideIcon; title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.notice}>
      <Icon size={56} color="var(--gold)" />
      <h1 ref={takeFocus} tabIndex={-1} dir="auto">
        {title}
      </h1>
      {children}
    </div>
  );
}

/** The live game's screens, with the player pressing what the host would. */
export function HomeworkScreen({ room, view, homework, ...answering }: Props): ReactNode {
  const { t } = useTranslation();
  const { seat } = view;
  const { stage, title, questionCount } = view.room;
  const { take, isUnderWay } = useOwnPace(room, stage, answering.tap);
  const isClosingSoon = useSecondsLeft({ openedAt: 0, deadline: homework.closesAt - WARNING_MS }) === 0;
  const closing = (
    <p className={styles.closing}>
      <CalendarClock size={18} />
      {t('homework.closes', { date: new Date(homework.closesAt) })}
    </p>
  );
  const isLast = 'position' in stage && stage.position + 1 === questionCount;
  const onward = stage.phase === 'lobby' ? 'start' : 'next';
  const next = (
    <div className={styles.actions}>
      <button
        type="button"
        className={stageStyles.button}
        disabled={isUnderWay}
        onClick={singleClick(() => take('next'))}
      >
        {t(`homework.${isLast ? 'finish' : onward}`)}
        <ArrowRight />
      </button>
    </div>
  );

  switch (stage.phase) {
    case 'lobby':
      return (
        <>
          <Notice Icon={NotebookPen} title={title.trim() || t('homework.title')}>
            <strong>{t('homework.length', { count: questionCount ?? 0 })}</strong>
            {closing}
            <p>{t('homework.rules')}</p>
          </Notice>
          {next}
        </>
      );
    case 'question': {
      const run = (): void => take(QUESTION_TYPES[stage.question.type].unanswerable ? 'next' : 'reveal');
      // The closing ends a question too. An untimed one gets a clock only when that is near.
      const deadline =
        stage.deadline === null && !isClosingSoon ? null : Math.min(stage.deadline ?? Infinity, homework.closesAt);
      const shared = { stage: { ...stage, deadline }, questionCount, seat, ...answering };
      return <QuestionScreen key={stage.position} {...shared} handIn={{ run, isUnderWay }} />;
    }
    case 'reveal':
      return (
        <>
          <RevealScreen stage={stage} questionCount={questionCount} seat={seat} />
          {next}
        </>
      );
    case 'sealed':
      return (
        <>
          <header className={styles.header}>
            <QuestionProgress position={stage.position} questionCount={questionCount} />
          </header>
          <Notice Icon={LockKeyhole} title={t(seat.selection.length > 0 ? 'homework.saved' : 'verdicts.unanswered')}>
            <p>{t('homework.sealed')}</p>
          </Notice>
          {next}
        </>
      );
    case 'handed-in':
      return (
        <Notice Icon={CheckCheck} title={t('homework.handedIn')}>
          <p>{t('homework.comeBack')}</p>
          {closing}
        </Notice>
      );
    case 'ended':
      return null;
  }
}
