import { percentRight, questionStats } from '../session/question-stats';
import { scoreSession } from '../session/scoreboard';
import { closedQuestions, type Attempts, type Seat, type Session } from '../session/session';
import { solvedQuestion } from './public-question';
import type { Report } from './view-schemas';

/** `attempts` is indexed by position. */
export function buildReport(session: Session, seats: readonly Seat[], attempts: readonly Attempts[]): Report {
  const closed = closedQuestions(session).length;
  return {
    pin: session.pin,
    gameId: session.gameId,
    title: session.title,
    scoring: session.options.scoring,
    live: session.run.phase !== 'ended',
    players: [...scoreSession(session, seats, attempts).values()],
    questions: session.questions.map((asked, position) => ({
      question: solvedQuestion(asked.question, asked.void),
      stats:
        position < closed && !asked.void
          ? questionStats(session, position, seats, attempts[position] ?? new Map())
          : null,
    })),
  };
}

export interface Headline {
  averageScore: number | null;
  /** Over every player and every question that was played. */
  percentRight: number | null;
  /** The position of the question that the smallest share got right; null if nobody missed any. */
  hardest: number | null;
}

export function reportHeadline({ players, questions }: Report): Headline {
  let [chances, right, lowest] = [0, 0, 100];
  let hardest: number | null = null;
  for (const [position, { stats }] of questions.entries()) {
    if (!stats) continue;
    chances += stats.players;
    right += stats.right;
    const percent = percentRight(stats) ?? 100;
    if (percent < lowest) [lowest, hardest] = [percent, position];
  }
  const total = players.reduce((sum, { score }) => sum + score, 0);
  return {
    averageScore: players.length > 0 ? Math.round(total / players.length) : null,
    percentRight: chances > 0 ? (100 * right) / chances : null,
    hardest,
  };
}
