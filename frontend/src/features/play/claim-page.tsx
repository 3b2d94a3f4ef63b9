import type { Ticket } from '@bigbrain/core';
import { useEffect, useMemo, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import type { Backend } from '../../api/backend';
import { useBackend } from '../../api/backend-context';
import { tabSlot } from '../../api/browser-storage';
import { createFeed } from '../../api/feed';
import { useStore } from '../../api/store';
import { useErrorText } from '../../i18n/use-error-text';
import { PageTitle } from '../../ui/page-title';
import { BouncingShapes } from '../../ui/stage/bouncing-shapes';
import { StageLoading, StageNotice } from '../../ui/stage/stage-notice';
import stage from '../../ui/stage/stage.module.css';
import styles from './join-page.module.css';
import { takeSeat } from './tickets';
import '../../i18n/add-play';

type Seats = NonNullable<Backend['seats']>;

/** A player on a new device asks for their seat. Only the host's approval gives it. */
export default function ClaimPage(): ReactNode {
  const { t } = useTranslation();
  const { seats } = useBackend();
  const { sessionId: pin = '' } = useParams();
  const slot = tabSlot<Ticket>(`claim.${pin}`);
  const [ticket, setTicket] = useState(slot.read);
  const keep = (next: Ticket | null): void => {
    slot.write(next);
    setTicket(next);
  };
  if (!seats) return <Navigate to={`/join/${pin}`} replace />;
  return (
    <>
      <PageTitle page={t('claim.title')} />
      {ticket ? (
        <Waiting seats={seats} ticket={ticket} onGiveUp={() => keep(null)} />
      ) : (
        <Asking seats={seats} pin={pin} onAsked={keep} />
      )}
    </>
  );
}

function Asking({ seats, pin, onAsked }: { seats: Seats; pin: string; onAsked: (ticket: Ticket) => void }): ReactNode {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const [name, setName] = useState(String(useLocation().state ?? ''));
  const [error, setError] = useState<unknown>(null);
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    seats.claim(pin, name).then(onAsked, setError);
  }
  return (
    <main className={styles.page}>
      <form className={styles.card} style={{ gridRow: 2 }} onSubmit={submit}>
        <h1>{t('claim.title')}</h1>
        <label>
          {t('claim.name')}
          <input dir="auto" autoFocus value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        {error !== null && (
          <p role="alert" className={stage.alarm}>
            {errorText(error)}
          </p>
        )}
        <button className={stage.button}>{t('claim.submit')}</button>
        <Link to={`/join/${pin}`} className={styles.or}>
          {t('claim.back')}
        </Link>
      </form>
    </main>
  );
}

function Waiting({ seats, ticket, onGiveUp }: { seats: Seats; ticket: Ticket; onGiveUp: () => void }): ReactNode {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const { view, online, refusal } = useStore(
    useMemo(
      () =>
        createFeed({
          fetchView: () => seats.claimStatus(ticket),
          versionOf: () => 0,
          isFinal: ({ status }) => status !== 'pending',
        }),
      [seats, ticket],
    ),
  );
  const isApproved = view?.status === 'approved';
  useEffect(() => {
    if (!isApproved) return;
    takeSeat(ticket);
    tabSlot(`claim.${ticket.pin}`).write(null);
    void navigate(`/room/${ticket.pin}`, { replace: true });
  }, [isApproved, ticket, navigate]);

  const back = (
    <button type="button" className={stage.quiet} onClick={onGiveUp}>
      {t('claim.back')}
    </button>
  );
  if (refusal || view?.status === 'denied')
    return <StageNotice title={refusal ? errorText(refusal) : t('claim.denied')}>{back}</StageNotice>;
  if (view?.status !== 'pending') return <StageLoading offline={!online} />;
  return (
    <StageNotice title={t('claim.pending')}>
      <strong className={styles.code}>{view.code}</strong>
      <BouncingShapes />
      {back}
    </StageNotice>
  );
}
