import type { Seat } from '@bigbrain/core';
import type { Db, Retirement, Tables } from './tables';

export interface SeatRecord extends Required<Seat> {
  sessionId: number;
  credentialHash: string;
}

export interface NewSeat extends SeatRecord {
  nameKey: string;
}

const COLUMNS = ['session_id as sessionId', 'id', 'name', 'missed', 'credential_hash as credentialHash'] as const;

export class SeatQueries {
  constructor(private readonly db: Db) {}

  async add(seats: NewSeat[]): Promise<void> {
    const rows = seats.map(({ sessionId, id, name, missed, nameKey, credentialHash }) => ({
      session_id: sessionId,
      id,
      name,
      missed,
      name_key: nameKey,
      credential_hash: credentialHash,
    }));
    await this.db.insertInto('seats').values(rows).execute();
  }

  /** In order of joining. A session numbers its seats from 1, and never uses a number twice. */
  after(sessionId: number, seatId: number): Promise<SeatRecord[]> {
    const query = this.db.selectFrom('seats').select(COLUMNS).where('session_id', '=', sessionId);
    return query.where('id', '>', seatId).orderBy('id').execute();
  }

  byCredentials(hashes: string[]): Promise<SeatRecord[]> {
    return this.db.selectFrom('seats').select(COLUMNS).where('credential_hash', 'in', hashes).execute();
  }

  byNameKey(sessionId: number, key: string): Promise<SeatRecord | undefined> {
    const query = this.db.selectFrom('seats').select(COLUMNS).where('session_id', '=', sessionId);
    return query.where('name_key', '=', key).executeTakeFirst();
  }

  rename(seat: SeatRecord, name: string, nameKey: string): Promise<void> {
    return this.update(seat, { name, name_key: nameKey });
  }

  /** Gives the seat to the holder of another credential. */
  async handOver(seat: SeatRecord, credentialHash: string): Promise<void> {
    await this.retire(seat, 'seat-moved');
    await this.update(seat, { credential_hash: credentialHash });
  }

  /** Its answers go with it. */
  async remove(seat: SeatRecord): Promise<void> {
    await this.retire(seat, 'removed');
    await this.db.deleteFrom('seats').where('session_id', '=', seat.sessionId).where('id', '=', seat.id).execute();
  }

  /** Why each of these credentials no longer has its seat, if it once had one. */
  async retirements(hashes: string[]): Promise<Map<string, Retirement>> {
    const query = this.db.selectFrom('retired_credentials').select(['hash', 'reason']).where('hash', 'in', hashes);
    return new Map((await query.execute()).map(({ hash, reason }) => [hash, reason]));
  }

  async takenNameKeys(sessionId: number, keys: string[]): Promise<Set<string>> {
    const query = this.db.selectFrom('seats').select('name_key').where('session_id', '=', sessionId);
    return new Set((await query.where('name_key', 'in', keys).execute()).map((row) => row.name_key));
  }

  private async update({ sessionId, id }: SeatRecord, change: Partial<Tables['seats']>): Promise<void> {
    await this.db.updateTable('seats').set(change).where('session_id', '=', sessionId).where('id', '=', id).execute();
  }

  private async retire({ sessionId, credentialHash }: SeatRecord, reason: Retirement): Promise<void> {
    await this.db
      .insertInto('retired_credentials')
      .values({ hash: credentialHash, session_id: sessionId, reason })
      .execute();
  }
}
