import { join } from 'node:path';
import Database from 'libsql';
import { DATABASE_FILE } from '../store/store';

/** Changes a server's database behind its back. */
export function runSql(dataDir: string, sql: string): void {
  const file = new Database(join(dataDir, DATABASE_FILE));
  file.exec(`pragma busy_timeout = 5000; ${sql}`);
  file.close();
}

/** Makes every new answer fail to be written, as a full disk would, until the returned function is called. */
export function breakAnswers(dataDir: string): () => void {
  runSql(dataDir, "create trigger broken before insert on attempts begin select raise(abort, 'disk full'); end");
  return () => runSql(dataDir, 'drop trigger broken');
}
