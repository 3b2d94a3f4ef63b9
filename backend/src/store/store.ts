import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { AttemptQueries } from './attempts';
import { ClaimQueries } from './claims';
import type { Dialect } from './dialect';
import { GameQueries } from './games';
import { HostQueries } from './hosts';
import { MediaQueries } from './media';
import { migrate } from './migrate';
import { SeatQueries } from './seats';
import { SessionQuestionQueries } from './session-questions';
import { SessionQueries } from './sessions';
import { openSqlite, sqliteDialect } from './sqlite';
import type { Db } from './tables';

export const DATABASE_FILE = 'bigbrain.db';

export class Store {
  readonly hosts: HostQueries;
  readonly games: GameQueries;
  readonly media: MediaQueries;
  readonly sessions: SessionQueries;
  readonly questions: SessionQuestionQueries;
  readonly seats: SeatQueries;
  readonly attempts: AttemptQueries;
  readonly claims: ClaimQueries;

  constructor(
    private readonly db: Db,
    private readonly dialect: Dialect,
  ) {
    this.hosts = new HostQueries(db, dialect);
    this.games = new GameQueries(db);
    this.media = new MediaQueries(db, dialect);
    this.sessions = new SessionQueries(db, dialect);
    this.questions = new SessionQuestionQueries(db);
    this.seats = new SeatQueries(db);
    this.attempts = new AttemptQueries(db);
    this.claims = new ClaimQueries(db);
  }

  now(): Promise<number> {
    return this.dialect.now(this.db);
  }

  /** SQLite has one connection: `work` must use only `tx`, and wait for nothing but the database. */
  transaction<T>(work: (tx: Store) => Promise<T>): Promise<T> {
    return this.db.transaction().execute((tx) => work(new Store(tx, this.dialect)));
  }

  scrub(): Promise<void> {
    return this.dialect.scrub(this.db);
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}

export async function openStore(dataDir: string): Promise<Store> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const db = openSqlite(join(dataDir, DATABASE_FILE));
  try {
    await migrate(db, sqliteDialect);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return new Store(db, sqliteDialect);
}
