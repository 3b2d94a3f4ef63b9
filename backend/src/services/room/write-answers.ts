import { admitAnswer, isRefusal } from '@bigbrain/core';
import type { PlacedAttempt } from '../../store/attempts';
import type { Store } from '../../store/store';
import { decide, type AnswerJob, type Job, type Reply } from './jobs';
import { seatFor, type RoomState } from './room-state';

const slot = (position: number, seatId: number): string => `${position} ${seatId}`;

export async function writeAnswers(
  tx: Store,
  sessionId: number,
  state: RoomState,
  jobs: AnswerJob[],
  arrivalOf: (job: Job) => number,
): Promise<{ replies: Reply[]; written: PlacedAttempt[] }> {
  if (jobs.length === 0) return { replies: [], written: [] };
  const { session } = state;
  const positionOf = ({ answer }: AnswerJob): number => ('position' in answer ? answer.position : session.run.position);
  const positions = [...new Set(jobs.map(positionOf))].filter((position) => position in session.questions);
  const stored = await tx.attempts.find(
    sessionId,
    positions,
    jobs.map(({ pass }) => pass.id),
  );
  const standing = new Map(stored.map(({ position, seatId, attempt }) => [slot(position, seatId), attempt]));
  const changed = new Map<string, PlacedAttempt>();

  function count(job: AnswerJob): undefined {
    const { pass, answer } = job;
    const seat = seatFor(state, pass);
    if (isRefusal(seat)) throw seat;
    const seatId = seat.id;
    const position = positionOf(job);
    const key = slot(position, seatId);
    const previous = standing.get(key);
    const seq = 'seq' in answer ? answer.seq : (previous?.seq ?? 0) + 1;
    const attempt = admitAnswer(session, { position, seq, selection: answer.selection }, previous, arrivalOf(job));
    if (attempt === previous) return;
    standing.set(key, attempt);
    changed.set(key, { position, seatId, attempt });
  }

  const replies = jobs.map((job) => decide(job, () => count(job)));
  const written = [...changed.values()];
  if (written.length > 0) await tx.attempts.put(sessionId, written);
  return { replies, written };
}
