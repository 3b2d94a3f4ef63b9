import { markAttempt } from '../session/scoring';
import type { Scoreboard } from '../session/scoreboard';
import { closedQuestions, type Attempt, type Seat, type Session } from '../session/session';
import { publicQuestion, solvedQuestion } from './public-question';
import type { PlayerResults, RoomView, SeatView } from './view-schemas';

/** A phone stays on the reveal while the projector shows the standings. */
export function roomStage({ run, questions }: Session): RoomView['stage'] {
  const { phase, position, openedAt, deadline } = run;
  if (phase === 'lobby' || phase === 'ended') return { phase };
  const question = questions[position]?.question;
  if (!question) throw new Error(`The run is at question ${position}, which the session does not have`);
  if (phase !== 'question') return { phase: 'reveal', position, question: solvedQuestion(question) };
  if (openedAt === null || deadline === null) throw new Error('An open question has no clock');
  return { phase, position, question: publicQuestion(question), openedAt, deadline };
}

export function roomView(session: Session, now: number): RoomView {
  const { pin, title, run, questions } = session;
  return { pin, title, version: run.version, now, questionCount: questions.length, stage: roomStage(session) };
}

/** `board` covers the closed questions, and `attempt` is this player's at the run's position. */
export function seatView(session: Session, seat: Seat, board: Scoreboard, attempt: Attempt | undefined): SeatView {
  const { phase, position } = session.run;
  const standing = board.get(seat.id);
  const revealed = phase === 'reveal' || phase === 'standings' ? session.questions[position] : undefined;
  const mark = revealed && markAttempt(revealed, attempt);
  return {
    name: seat.name,
    score: standing?.score ?? 0,
    rank: mark && standing ? standing.rank : null,
    streak: standing?.streak ?? 0,
    selection: attempt?.selection ?? [],
    seq: attempt?.seq ?? 0,
    outcome: mark ? { verdict: mark.verdict, points: mark.points } : null,
  };
}

/** `attempts` are this player's, indexed by position. Questions that were never reached stay secret. */
export function playerResults(
  session: Session,
  seat: Seat,
  board: Scoreboard,
  attempts: readonly (Attempt | undefined)[],
): PlayerResults {
  const standing = board.get(seat.id);
  return {
    title: session.title,
    name: seat.name,
    score: standing?.score ?? 0,
    rank: standing?.rank ?? null,
    playerCount: board.size,
    questions: closedQuestions(session).map((asked, position) => ({
      ...markAttempt(asked, attempts[position]),
      question: solvedQuestion(asked.question),
      selection: attempts[position]?.selection ?? [],
    })),
  };
}
