import {
  assembleReport,
  closedQuestions,
  emptyScoreboard,
  markSeat,
  questionAt,
  reportColumn,
  scoreQuestion,
  type Attempts,
  type Mark,
  type Question,
  type Report,
  type ReportColumn,
  type Seat,
  type Selection,
  type Session,
} from '@bigbrain/core';
import { pacer } from '../write/pacing';

const PLAYERS_AT_ONCE = 500;

export interface SessionRecord {
  session: Session;
  seats: readonly Seat[];
  /** By position. */
  attempts: readonly Attempts[];
}

interface Outcome {
  verdict: Mark['verdict'];
  answer: string | null;
  /** Null if the question did not count for this player. */
  points: number | null;
  seconds: number | null;
}

export interface Tally {
  report: Report;
  /** The positions of the questions that are over. An open one would give its answers away. */
  played: number[];
  outcome: (playerId: number, position: number) => Outcome;
}

/** In the question's own order. Another frontend's game has no options here, so its values stand as they are. */
export function answerText({ answers }: Pick<Question, 'answers'>, selection: Selection): string | null {
  const texts =
    answers.length > 0 ? answers.filter(({ id }) => selection.includes(id)).map(({ text }) => text) : selection;
  return texts.length > 0 ? texts.join(' | ') : null;
}

export const inSeconds = (ms: number | null): number | null => (ms === null ? null : Math.round(ms) / 1000);

/** Scores the session as `buildReport` does, pausing between questions. */
export async function tally(record: SessionRecord): Promise<Tally> {
  // A live room moves on during the pauses, and the file must show one moment.
  const { run, questions } = record.session;
  const session = { ...record.session, run: { ...run }, questions: questions.map((asked) => ({ ...asked })) };
  const seats = [...record.seats];
  const played = [...closedQuestions(session).keys()];
  const attempts = played.map((position): Attempts => record.attempts[position] ?? new Map());

  const pause = pacer();
  const columns: ReportColumn[] = [];
  let board = emptyScoreboard(seats);
  for (const [position, given] of attempts.entries()) {
    await pause();
    board = scoreQuestion(board, session, position, seats, given);
    await pause();
    columns.push(reportColumn(session, position, seats, given));
  }
  const report = assembleReport(session, seats, new Map(), columns);
  const standings = [...board];
  for (let from = 0; from < standings.length; from += PLAYERS_AT_ONCE) {
    await pause();
    const some = new Map(standings.slice(from, from + PLAYERS_AT_ONCE));
    report.players.push(...assembleReport(session, seats, some, columns).players);
  }
  await pause();

  const seatsById = new Map(seats.map((seat) => [seat.id, seat]));
  const outcome = (playerId: number, position: number): Outcome => {
    const attempt = attempts[position]?.get(playerId);
    const { verdict, points, elapsedMs } = markSeat(session, position, seatsById.get(playerId) as Seat, attempt);
    return {
      verdict,
      answer: attempt ? answerText(questionAt(session, position).question, attempt.selection) : null,
      points: verdict === 'void' || verdict === 'absent' ? null : points,
      seconds: inSeconds(elapsedMs),
    };
  };
  return { report, played, outcome };
}
