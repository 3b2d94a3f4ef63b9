import type { Seat } from '@bigbrain/core';
import type { Db } from './tables';

export interface SeatRecord extends Seat {
  sessionId: number;
  credentialHash: string;
}

export interface NewSeat extends SeatRecord {
  nameKey: string;
}

export class SeatQueries {
  constructor(private readonly db: Db) {}

  async add(seats: NewSeat[]): Promise<void> {
    const rows = seats.map(({ sessionId, id, name, nameKey, credentialHash }) => ({
      session_id: sessionId,
      id,
      name,
      name_key: nameKey,
      credential_hash: credentialHash,
    }));
    await this.db.insertInto('seats').values(rows).execute();
  }

  /** In order of joining. A session numbers its seats from 1. */
  after(sessionId: number, seatId: number): Promise<Seat[]> {
    const query = this.db.selectFrom('seats').select(['id', 'name']).where('session_id', '=', sessionId);
    return query.where('id', '>', seatId).orderBy('id').execute();
  }

  byCredentials(hashes: string[]): Promise<SeatRecord[]> {
    return this.db
      .selectFrom('seats')
      .select(['session_id as sessionId', 'id', 'name', 'credential_hash as credentialHash'])
      .where('credential_hash', 'in', hashes)
      .execute();
  }

  async takenNameKeys(sessionId: number, keys: string[]): Promise<Set<string>> {
    const query = this.db.selectFrom('seats').select('name_key').where('session_id', '=', sessionId);
    return new Set((await query.where('name_key', 'in', keys).execute()).map((row) => row.name_key));
  }
}
