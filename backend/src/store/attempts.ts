import type { Attempt, Selection } from '@bigbrain/core';
import type { Db } from './tables';

export interface PlacedAttempt {
  position: number;
  seatId: number;
  attempt: Attempt;
}

export class AttemptQueries {
  constructor(private readonly db: Db) {}

  /** Naming the positions lets the primary key find a seat's rows, so that answers pay for no second index. */
  async find(sessionId: number, positions: number[], seatIds?: number[]): Promise<PlacedAttempt[]> {
    if (positions.length === 0) return [];
    const query = this.db
      .selectFrom('attempts')
      .select(['position', 'seat_id', 'seq', 'elapsed_ms', 'selection'])
      .where('session_id', '=', sessionId)
      .where('position', 'in', positions);
    const rows = await (seatIds ? query.where('seat_id', 'in', seatIds) : query).execute();
    return rows.map((row) => ({
      position: row.position,
      seatId: row.seat_id,
      attempt: { selection: JSON.parse(row.selection) as Selection, seq: row.seq, elapsedMs: row.elapsed_ms },
    }));
  }

  /** Everyone's answers to one question, by seat id. */
  async at(sessionId: number, position: number): Promise<Map<number, Attempt>> {
    return new Map((await this.find(sessionId, [position])).map(({ seatId, attempt }) => [seatId, attempt]));
  }

  /** At most one for each seat and position. */
  async put(sessionId: number, attempts: PlacedAttempt[]): Promise<void> {
    const rows = attempts.map(({ position, seatId, attempt }) => ({
      session_id: sessionId,
      position,
      seat_id: seatId,
      seq: attempt.seq,
      elapsed_ms: attempt.elapsedMs,
      selection: JSON.stringify(attempt.selection),
    }));
    await this.db
      .insertInto('attempts')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['session_id', 'position', 'seat_id']).doUpdateSet(({ ref }) => ({
          seq: ref('excluded.seq'),
          elapsed_ms: ref('excluded.elapsed_ms'),
          selection: ref('excluded.selection'),
        })),
      )
      .execute();
  }
}
