import type { PlayerView, Ticket } from '@bigbrain/core';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { useBackend } from '../../api/backend-context';
import { useStore } from '../../api/store';
import { PageTitle } from '../../ui/page-title';
import { OfflineBanner } from '../../ui/stage/offline-banner';
import { StageLoading } from '../../ui/stage/stage-notice';
import stageStyles from '../../ui/stage/stage.module.css';
import { createOutbox } from './outbox';
import styles from './phone.module.css';
import { QuestionScreen } from './question-screen';
import { RevealScreen } from './reveal-screen';
import { SeatLost } from './seat-lost';

interface Props {
  ticket: Ticket;
  Lobby: ComponentType<{ name: string; title: string }>;
}

export function RoomPage({ ticket, Lobby }: Props): ReactNode {
  const { t } = useTranslation();
  const { play } = useBackend();
  const room = useMemo(() => play.enter(ticket), [play, ticket]);
  const outbox = useMemo(() => createOutbox(room, ticket.credential), [room, ticket]);
  const { view, online, refusal } = useStore(room);
  const { tap } = useStore(outbox);

  if (refusal) return <SeatLost ticket={ticket} error={refusal} />;
  if (!view) return <StageLoading offline={!online} />;
  const { stage, title, questionCount } = view.room;
  if (stage.phase === 'ended') return <Navigate to={`/room/${ticket.pin}/results`} replace />;

  // The notice stays through the next question, for a phone that came back only then.
  const wasLate =
    tap?.delivery === 'late' &&
    stage.phase !== 'lobby' &&
    stage.position - tap.position <= (stage.phase === 'question' ? 1 : 0);
  return (
    <div className={styles.phone}>
      <PageTitle page={view.seat.name} />
      <main className={styles.screen}>
        {!online && <OfflineBanner />}
        {wasLate && (
          <p role="alert" className={stageStyles.alarm}>
            {t('errors.too-late')}
          </p>
        )}
        {stage.phase === 'lobby' && <Lobby name={view.seat.name} title={title} />}
        {stage.phase === 'question' && (
          <QuestionScreen
            key={stage.position}
            stage={stage}
            questionCount={questionCount}
            seat={view.seat}
            tap={tap}
            onSelect={outbox.select}
          />
        )}
        {stage.phase === 'reveal' && <RevealScreen stage={stage} questionCount={questionCount} seat={view.seat} />}
      </main>
      <SeatFooter seat={view.seat} />
    </div>
  );
}

function SeatFooter({ seat }: Pick<PlayerView, 'seat'>): ReactNode {
  const { t } = useTranslation();
  return (
    <footer className={styles.footer}>
      <bdi>{seat.name}</bdi>
      {seat.score !== null && <strong>{t('points', { count: seat.score })}</strong>}
    </footer>
  );
}
