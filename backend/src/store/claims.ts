import type { ClaimStatus } from '@bigbrain/core';
import type { Db } from './tables';

export interface ClaimRecord extends ClaimStatus {
  id: number;
  sessionId: number;
  seatId: number;
  credentialHash: string;
}

const COLUMNS = [
  'id',
  'session_id as sessionId',
  'seat_id as seatId',
  'name',
  'code',
  'status',
  'credential_hash as credentialHash',
] as const;

export class ClaimQueries {
  constructor(private readonly db: Db) {}

  /** It replaces any earlier claim by the same credential, under a new id. */
  async put({ sessionId, seatId, credentialHash, name, code, status }: Omit<ClaimRecord, 'id'>): Promise<void> {
    await this.db.deleteFrom('claims').where('credential_hash', '=', credentialHash).execute();
    await this.db
      .insertInto('claims')
      .values({ session_id: sessionId, seat_id: seatId, credential_hash: credentialHash, name, code, status })
      .execute();
  }

  byCredential(hash: string): Promise<ClaimRecord | undefined> {
    return this.db.selectFrom('claims').select(COLUMNS).where('credential_hash', '=', hash).executeTakeFirst();
  }

  /** Oldest first. */
  pending(sessionId: number): Promise<ClaimRecord[]> {
    const query = this.db.selectFrom('claims').select(COLUMNS).where('session_id', '=', sessionId);
    return query.where('status', '=', 'pending').orderBy('id').execute();
  }

  async settle(id: number, status: 'approved' | 'denied'): Promise<void> {
    await this.db.updateTable('claims').set({ status }).where('id', '=', id).execute();
  }

  /** Denies those for one seat, or for all. */
  async denyPending(sessionId: number, seatId?: number): Promise<void> {
    const query = this.db
      .updateTable('claims')
      .set({ status: 'denied' })
      .where('session_id', '=', sessionId)
      .where('status', '=', 'pending');
    await (seatId === undefined ? query : query.where('seat_id', '=', seatId)).execute();
  }

  async rename(sessionId: number, seatId: number, name: string): Promise<void> {
    await this.db
      .updateTable('claims')
      .set({ name })
      .where('session_id', '=', sessionId)
      .where('seat_id', '=', seatId)
      .execute();
  }
}
