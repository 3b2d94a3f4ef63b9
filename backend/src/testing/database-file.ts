import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'libsql';
import { DATABASE_FILE } from '../store/store';
import { databaseUrlFor, onPostgres, psql } from './test-database';

/** Changes a server's database behind its back. */
export function runSql(dataDir: string, sql: string): void {
  const url = databaseUrlFor(dataDir);
  if (url) return void psql(url, sql);
  const file = new Database(join(dataDir, DATABASE_FILE));
  file.exec(`pragma busy_timeout = 5000; ${sql}; pragma wal_checkpoint(truncate)`);
  file.close();
}

/** Every byte of a SQLite folder, or every row on PostgreSQL, whose files are its own affair. */
export async function storedText(dataDir: string): Promise<string> {
  const url = databaseUrlFor(dataDir);
  if (url) return psql(url, "select schema_to_xml(current_schema(), true, false, '')");
  // The log and its index come and go, even after a server has closed. The index holds none of the data.
  const read = (name: string) => readFile(join(dataDir, name), 'latin1').catch(() => '');
  const names = (await readdir(dataDir)).filter((name) => !name.endsWith('-shm'));
  return (await Promise.all(names.map(read))).join('');
}

/** Makes every new answer fail to be written, as a full disk would, until the returned function is called. */
export function breakAnswers(dataDir: string): () => void {
  if (onPostgres) {
    runSql(dataDir, 'alter table attempts add constraint broken check (false) not valid');
    return () => runSql(dataDir, 'alter table attempts drop constraint broken');
  }
  runSql(dataDir, "create trigger broken before insert on attempts begin select raise(abort, 'disk full'); end");
  return () => runSql(dataDir, 'drop trigger broken');
}
