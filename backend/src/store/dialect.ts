import type { ColumnDataType, ColumnDefinitionBuilder, SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from './tables';

/** All that differs from one database to another. The rest of the store is portable SQL. */
export interface Dialect {
  /** The database's clock, in milliseconds since the epoch. */
  now(db: Db): Promise<number>;
  /** Makes a query lock the rows that it reads until its transaction ends. */
  locking<T extends keyof Tables, Row>(query: SelectQueryBuilder<Tables, T, Row>): SelectQueryBuilder<Tables, T, Row>;
  /** Clears what the database's own files still hold of deleted rows. Not for use in a transaction. */
  scrub(db: Db): Promise<void>;
  blobType: ColumnDataType;
  readBlob(stored: Buffer | ArrayBuffer): Buffer;
  /** Makes an integer column a primary key that numbers itself. */
  serialKey(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
}
