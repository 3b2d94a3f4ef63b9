import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import type { Dialect } from './dialect';
import type { Db } from './tables';

const KEPT_STATEMENTS = 256;

export const sqliteDialect: Dialect = {
  now: () => Promise.resolve(Date.now()),
  // Every transaction begins by taking the lock on the whole file.
  locking: (query) => query,
  blobType: 'blob',
  readBlob: (stored) => (Buffer.isBuffer(stored) ? stored : Buffer.from(stored)),
  serialKey: (column) => column.primaryKey().autoIncrement(),
};

/** libsql aborts the whole process on a value of any other type. */
function bindable(values: readonly unknown[]): readonly unknown[] {
  for (const value of values) {
    const known = value === null || typeof value === 'string' || Number.isFinite(value) || Buffer.isBuffer(value);
    if (!known) throw new TypeError(`This ${typeof value} cannot be stored`);
  }
  return values;
}

function prepare(file: Database.Database, sql: string): SqliteStatement {
  const statement = file.prepare(sql === 'begin' ? 'begin immediate' : sql);
  return {
    reader: statement.reader,
    all: (values) => statement.all(bindable(values)),
    run: (values) => statement.run(bindable(values)),
    iterate: (values) => statement.iterate(bindable(values)),
  };
}

function forKysely(file: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? prepare(file, sql);
      if (statements.size >= KEPT_STATEMENTS) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
    close() {
      // libsql lets go of the file only once its statements are collected, too late to fold the log in.
      file.exec('pragma wal_checkpoint(truncate)');
      statements.clear();
      file.close();
    },
  };
}

export function openSqlite(path: string): Db {
  const file = new Database(path);
  for (const setting of ['busy_timeout = 5000', 'journal_mode = wal', 'synchronous = full', 'foreign_keys = on']) {
    file.exec(`pragma ${setting}`);
  }
  return new Kysely({ dialect: new SqliteDialect({ database: forKysely(file) }) });
}
