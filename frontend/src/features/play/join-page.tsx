import { isRefusal, Refusal, type Ticket } from '@bigbrain/core';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useBackend } from '../../api/backend-context';
import { LanguagePicker } from '../../i18n/language-picker';
import { useErrorText } from '../../i18n/use-error-text';
import { Logo } from '../../ui/logo';
import { PageTitle } from '../../ui/page-title';
import { parsePin } from '../../ui/pin';
import stage from '../../ui/stage/stage.module.css';
import styles from './join-page.module.css';
import { TeamChoice } from './team-choice';
import { heldTickets, takeSeat } from './tickets';
import { useDoor } from './use-door';

export function JoinPage(): ReactNode {
  const { t } = useTranslation();
  const { play, seats } = useBackend();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const linkedPin = parsePin(useParams().sessionId ?? '');
  const [typedPin, setTypedPin] = useState('');
  const [name, setName] = useState('');
  const [choice, setChoice] = useState<{ pin: string | null; team: number } | null>(null);
  const [error, setError] = useState<unknown>(null);
  const [joining, setJoining] = useState(false);
  const pin = linkedPin ?? parsePin(typedPin);
  const door = useDoor(pin);
  const dealsNicknames = door?.nicknames ?? false;
  const team = choice?.pin === pin ? choice.team : undefined;
  const held = pin ? heldTickets(pin) : [];

  function enter(ticket: Ticket): void {
    takeSeat(ticket);
    void navigate(`/room/${ticket.pin}`);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!pin) return setError(new Refusal('refused', { reason: t('join.pinInvalid') }));
    if (door?.teams && team === undefined) return setError(new Refusal('refused', { reason: t('join.teamMissing') }));
    setError(null);
    setJoining(true);
    play.join(pin, name, team).then(enter, (refusal: unknown) => {
      setError(refusal);
      setJoining(false);
    });
  }

  return (
    <div className={styles.page}>
      <PageTitle page={t('join.title')} />
      <header className={styles.brand}>
        <Logo />
      </header>
      <main>
        <form className={styles.card} onSubmit={submit} noValidate>
          <h1>{t('join.title')}</h1>
          {linkedPin ? (
            <p className={styles.linked}>
              {t('join.pinIs')} <strong>{linkedPin}</strong>
              <Link to="/join" onClick={() => setError(null)}>
                {t('join.otherPin')}
              </Link>
            </p>
          ) : (
            <label>
              {t('join.pin')}
              <input
                className={styles.pin}
                inputMode="numeric"
                autoComplete="off"
                autoFocus
                value={typedPin}
                onChange={({ target }) => setTypedPin(target.value)}
              />
            </label>
          )}
          {held.map((ticket) => (
            <button key={ticket.credential} type="button" className={stage.button} onClick={() => enter(ticket)}>
              {t('join.continueAs', { name: ticket.name })}
            </button>
          ))}
          {held.length > 0 && <p className={styles.or}>{t('join.orNew')}</p>}
          {dealsNicknames ? (
            <p className={styles.or}>{t('join.nickname')}</p>
          ) : (
            <label>
              {t('join.name')}
              <input
                dir="auto"
                autoComplete="nickname"
                enterKeyHint="go"
                spellCheck={false}
                autoFocus={linkedPin !== null && held.length === 0}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            </label>
          )}
          {door?.teams && <TeamChoice teams={door.teams} team={team} onChoose={(id) => setChoice({ pin, team: id })} />}
          {error !== null && (
            <p role="alert" className={stage.alarm}>
              {errorText(error)}
            </p>
          )}
          <button type="submit" className={held.length > 0 ? stage.quiet : stage.button} disabled={joining}>
            {t('join.submit')}
          </button>
          {seats &&
            (dealsNicknames ||
              door?.closed ||
              isRefusal(error, 'name-taken', 'already-begun', 'room-locked', 'room-full')) && (
              <Link to={`/claim/${pin}`} state={name} className={styles.or}>
                {t('join.lostSeat')}
              </Link>
            )}
        </form>
      </main>
      <footer>
        <Link to="/dashboard">{t('join.forHosts')}</Link>
        <Link to="/arcade">{t('join.arcade')}</Link>
        <LanguagePicker />
      </footer>
    </div>
  );
}
