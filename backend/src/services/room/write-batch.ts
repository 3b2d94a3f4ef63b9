import { applyCommand, closeIfDue, isRefusal, type Refusal } from '@bigbrain/core';
import type { PlacedAttempt } from '../../store/attempts';
import type { Store } from '../../store/store';
import type { Job, Reply } from './jobs';
import { catchUp, type RoomState } from './room-state';
import { writeAnswers } from './write-answers';
import { writeJoins } from './write-joins';

/** Keeps a statement well inside every database's limit on parameters, and other rooms' waits short. */
const MAX_BATCH = 500;

export interface Batch {
  sessionId: number;
  /** In order of arrival. Only the last may be a step. */
  jobs: Job[];
  /** Trusted only as far as the locked row's version confirms it. */
  known: RoomState | undefined;
  capacity: number;
}

export interface Outcome {
  state: RoomState;
  written: PlacedAttempt[];
  replies: Reply[];
}

/** Takes the next batch off a queue. It stops after a step, since what follows must see the run that the step leaves. */
export function takeJobs(queue: Job[]): Job[] {
  return queue.splice(
    0,
    queue.findIndex(({ kind }, index) => kind === 'step' || index === MAX_BATCH - 1) + 1 || MAX_BATCH,
  );
}

/** The one way in which a session changes: lock its row, read the clock, apply the rules, write. */
export async function writeBatch(tx: Store, { sessionId, jobs, known, capacity }: Batch): Promise<Outcome> {
  const record = await tx.sessions.lock(sessionId);
  const now = await tx.now();
  const readAt = performance.now();
  const arrivalOf = (job: Job): number => now - (readAt - job.receivedAt);
  const before = await catchUp(tx, record, known);

  const joins = await writeJoins(
    tx,
    record,
    jobs.filter((job) => job.kind === 'join'),
    capacity,
  );
  const answers = await writeAnswers(
    tx,
    sessionId,
    before.session,
    jobs.filter((job) => job.kind === 'answer'),
    arrivalOf,
  );

  // By the last job's arrival, not by now: answers that came in time may still be waiting behind this batch.
  const last = jobs.at(-1);
  let run = last ? closeIfDue(record.run, arrivalOf(last)) : record.run;
  const step = last?.kind === 'step' ? last : undefined;
  let refusal: Refusal | undefined;
  try {
    if (step?.order) run = applyCommand(run, step.order(run), before.session.questions, now);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    refusal = error;
  }
  if (run !== record.run) await tx.sessions.setRun(sessionId, run, now);
  if (run.position !== record.run.position) await tx.questions.markOpened(sessionId, run.position, now);

  const state = await catchUp(tx, { ...record, run, playerCount: joins.playerCount }, before);
  const replies = [...joins.replies, ...answers.replies];
  if (step) replies.push(() => (refusal ? step.reject(refusal) : step.resolve(state)));
  return { state, written: answers.written, replies };
}
