import type { Standing } from '../views/view-schemas';
import { markAttempt } from './scoring';
import { closedQuestions, type Attempts, type Seat, type Session, type SessionQuestion } from './session';

/** Every player's standing by seat id, iterated best first. */
export type Scoreboard = ReadonlyMap<number, Standing>;

const firstStanding = ({ id, name }: Seat): Standing => ({
  id,
  name,
  score: 0,
  gained: 0,
  rightCount: 0,
  streak: 0,
  rank: 1,
  previousRank: null,
});

export function emptyScoreboard(seats: readonly Seat[]): Scoreboard {
  return new Map(seats.map((seat) => [seat.id, firstStanding(seat)]));
}

/** The scoreboard after one more closed question. Equal scores share a rank. */
export function scoreQuestion(
  before: Scoreboard,
  seats: readonly Seat[],
  asked: SessionQuestion,
  attempts: Attempts,
): Scoreboard {
  // While nobody has scored, all share first place, and a "move" from there would mean nothing.
  const wasRanked = (before.values().next().value?.score ?? 0) > 0;
  const standings = seats.map((seat): Standing => {
    const last = before.get(seat.id) ?? firstStanding(seat);
    const { verdict, points } = markAttempt(asked, attempts.get(seat.id));
    return {
      id: seat.id,
      name: seat.name,
      score: last.score + points,
      gained: points,
      rightCount: last.rightCount + (verdict === 'right' ? 1 : 0),
      streak: verdict === 'right' ? last.streak + 1 : 0,
      rank: 0,
      previousRank: wasRanked && before.has(seat.id) ? last.rank : null,
    };
  });
  standings.sort((a, b) => b.score - a.score || a.id - b.id);
  standings.forEach((standing, index) => {
    const above = standings[index - 1];
    standing.rank = above?.score === standing.score ? above.rank : index + 1;
  });
  return new Map(standings.map((standing) => [standing.id, standing]));
}

/** The scoreboard over all closed questions. `attempts` is indexed by position. */
export function scoreSession(session: Session, seats: readonly Seat[], attempts: readonly Attempts[]): Scoreboard {
  return closedQuestions(session).reduce(
    (board, asked, position) => scoreQuestion(board, seats, asked, attempts[position] ?? new Map()),
    emptyScoreboard(seats),
  );
}

export function leaders(board: Scoreboard, count: number): Standing[] {
  const best: Standing[] = [];
  for (const standing of board.values()) if (best.push(standing) === count) break;
  return best;
}
