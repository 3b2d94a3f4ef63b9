import type { PastSession, Run, Session } from '@bigbrain/core';
import type { Dialect } from './dialect';
import type { Db } from './tables';

/** The row that every write to a session locks. */
export interface SessionRecord extends Omit<Session, 'questions'> {
  id: number;
  hostId: number;
  playerCount: number;
}

export interface SessionListing {
  pin: string;
  gameId: number;
  live: boolean;
}

type RunColumns = Omit<Run, 'openedAt'> & { opened_at: number | null };

const runColumns = ({ openedAt, ...rest }: Run): RunColumns => ({ ...rest, opened_at: openedAt });

export class SessionQueries {
  constructor(
    private readonly db: Db,
    private readonly dialect: Dialect,
  ) {}

  /** The new session's id, or undefined if the PIN has been used. */
  async add(session: Omit<SessionRecord, 'id' | 'playerCount'>, now: number): Promise<number | undefined> {
    const row = await this.db
      .insertInto('sessions')
      .values({
        pin: session.pin,
        host_id: session.hostId,
        game_id: session.gameId,
        title: JSON.stringify(session.title),
        origin: session.foreign ? 'foreign' : 'ours',
        ...runColumns(session.run),
        player_count: 0,
        created_at: now,
      })
      .onConflict((conflict) => conflict.column('pin').doNothing())
      .returning('id')
      .executeTakeFirst();
    return row?.id;
  }

  async lock(id: number): Promise<SessionRecord> {
    const query = this.db.selectFrom('sessions').selectAll().where('id', '=', id);
    const row = await this.dialect.locking(query).executeTakeFirstOrThrow();
    const { pin, phase, position, deadline, version } = row;
    return {
      id,
      pin,
      hostId: row.host_id,
      gameId: row.game_id,
      title: JSON.parse(row.title) as string,
      foreign: row.origin === 'foreign',
      playerCount: row.player_count,
      run: { phase, position, openedAt: row.opened_at, deadline, version },
    };
  }

  async setRun(id: number, run: Run, now: number): Promise<void> {
    const columns = { ...runColumns(run), ended_at: run.phase === 'ended' ? now : null };
    await this.db.updateTable('sessions').set(columns).where('id', '=', id).execute();
  }

  async setPlayerCount(id: number, count: number): Promise<void> {
    await this.db.updateTable('sessions').set({ player_count: count }).where('id', '=', id).execute();
  }

  async byPin(pin: string): Promise<Pick<SessionRecord, 'id' | 'hostId' | 'foreign'> | undefined> {
    const query = this.db.selectFrom('sessions').select(['id', 'host_id', 'origin']).where('pin', '=', pin);
    const row = await query.executeTakeFirst();
    return row && { id: row.id, hostId: row.host_id, foreign: row.origin === 'foreign' };
  }

  async liveId(gameId: number): Promise<number | undefined> {
    const query = this.db.selectFrom('sessions').select('id').where('game_id', '=', gameId);
    return (await query.where('ended_at', 'is', null).executeTakeFirst())?.id;
  }

  async liveIdsOfTrashedGames(): Promise<number[]> {
    const rows = await this.db
      .selectFrom('sessions')
      .innerJoin('games', 'games.id', 'sessions.game_id')
      .select('sessions.id')
      .where('ended_at', 'is', null)
      .where('trashed_at', 'is not', null)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Oldest first. */
  async ofHost(hostId: number): Promise<SessionListing[]> {
    const query = this.db.selectFrom('sessions').select(['pin', 'game_id', 'ended_at']).where('host_id', '=', hostId);
    const rows = await query.orderBy('id').execute();
    return rows.map((row) => ({ pin: row.pin, gameId: row.game_id, live: row.ended_at === null }));
  }

  /** Newest first. */
  past(gameId: number): Promise<PastSession[]> {
    return this.db
      .selectFrom('sessions')
      .select(['pin', 'created_at as playedAt', 'player_count as playerCount'])
      .where('game_id', '=', gameId)
      .where('ended_at', 'is not', null)
      .orderBy('id', 'desc')
      .execute();
  }
}
