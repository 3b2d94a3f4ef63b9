import {
  closedQuestions,
  emptyScoreboard,
  questionStats,
  scoreQuestion,
  type Attempt,
  type QuestionStats,
  type Scoreboard,
  type Seat,
  type Session,
} from '@bigbrain/core';
import type { PlacedAttempt } from '../../store/attempts';
import type { SessionRecord } from '../../store/sessions';
import type { Store } from '../../store/store';

/** What has been committed of a session, kept in memory so that a view costs no query. */
export interface RoomState {
  readonly session: Session;
  /** In order of joining. */
  readonly seats: readonly Seat[];
  /** Over the closed questions. It is empty in the lobby. */
  readonly board: Scoreboard;
  /** At the run's position, by seat id. */
  readonly attempts: Map<number, Attempt>;
  /** How many of `attempts` hold a selection. */
  answered: number;
  /** Of the question at the run's position, once it is closed. */
  readonly stats: QuestionStats | null;
}

const selects = (attempt: Attempt | undefined): number => (attempt && attempt.selection.length > 0 ? 1 : 0);

/** The state that matches a locked row. It reads only what `known` lacks, and leaves `known` as it is. */
export async function catchUp(tx: Store, record: SessionRecord, known: RoomState | undefined): Promise<RoomState> {
  const { id, pin, gameId, title, foreign, run, playerCount } = record;
  let seats = known?.seats ?? [];
  if (seats.length !== playerCount) seats = seats.concat(await tx.seats.after(id, seats.at(-1)?.id ?? 0));
  if (known?.session.run.version === run.version) return seats === known.seats ? known : { ...known, seats };

  const session: Session = { pin, gameId, title, foreign, run, questions: await tx.questions.list(id) };
  const attempts = await tx.attempts.at(id, run.position);
  const closed = closedQuestions(session);

  const scored = known ? closedQuestions(known.session).length : 0;
  let board = known && scored > 0 ? known.board : emptyScoreboard(run.phase === 'lobby' ? [] : seats);
  for (const [position, asked] of closed.entries()) {
    if (position < scored) continue;
    board = scoreQuestion(
      board,
      seats,
      asked,
      position === run.position ? attempts : await tx.attempts.at(id, position),
    );
  }

  const revealed = closed[run.position];
  const answered = [...attempts.values()].reduce((count, attempt) => count + selects(attempt), 0);
  return {
    session,
    seats,
    board,
    attempts,
    answered,
    stats: revealed ? questionStats(revealed, seats, attempts) : null,
  };
}

/** Adds committed answers in place: copying the map for each batch would be quadratic in the players. */
export function noteAttempts(state: RoomState, committed: readonly PlacedAttempt[]): void {
  for (const { position, seatId, attempt } of committed) {
    if (position !== state.session.run.position) continue;
    state.answered += selects(attempt) - selects(state.attempts.get(seatId));
    state.attempts.set(seatId, attempt);
  }
}
