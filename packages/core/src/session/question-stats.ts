import type { QuestionStats } from '../views/view-schemas';
import { markAttempt, wasPresent } from './scoring';
import { questionAt, type Attempts, type Seat, type Session } from './session';

/** How those who were there did on one closed question, whether or not it is void. */
export function questionStats(
  session: Session,
  position: number,
  seats: readonly Seat[],
  attempts: Attempts,
): QuestionStats {
  const asked = { ...questionAt(session, position), void: false };
  const present = seats.filter((seat) => wasPresent(seat, position));
  const votes = new Map(asked.question.answers.map(({ id }) => [id, 0]));
  let [answered, right, totalMs] = [0, 0, 0];
  for (const seat of present) {
    const attempt = attempts.get(seat.id);
    const { verdict, elapsedMs } = markAttempt(asked, attempt);
    if (!attempt || elapsedMs === null) continue;
    answered++;
    totalMs += elapsedMs;
    if (verdict === 'right') right++;
    for (const id of attempt.selection) votes.set(id, (votes.get(id) ?? 0) + 1);
  }
  return {
    players: present.length,
    answered,
    right,
    averageMs: answered > 0 ? Math.round(totalMs / answered) : null,
    votes: asked.question.answers.map(({ id }) => votes.get(id) ?? 0),
  };
}

/** A player who gave no answer counts as not right. Null when nobody could have answered. */
export function percentRight({ players, right }: QuestionStats): number | null {
  return players > 0 ? (100 * right) / players : null;
}
