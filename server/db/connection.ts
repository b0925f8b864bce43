import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  DummyDriver,
  Kysely,
  type QueryResult,
} from 'kysely';
import type { Db, Tables } from './types';

/**
 * A `repeated` statement is worth its plan being kept. One that goes `ahead` is too, and nobody needs its result: its
 * transaction may go on without waiting, and hear of a failure at a later statement.
 */
export type Manner = 'repeated' | 'ahead';

/** On PostgreSQL, the statements of one `Promise.all` share a round trip. */
export type Execute = (
  sql: string,
  parameters: readonly unknown[],
  manner?: Manner,
) => QueryResult<unknown> | Promise<QueryResult<unknown>>;

export type Grammar = Omit<Dialect, 'createDriver'>;

interface Connection {
  grammar: Grammar;
  execute: Execute;
}

class SingleConnectionDriver extends DummyDriver {
  readonly #connection: DatabaseConnection;

  constructor(execute: Execute) {
    super();
    this.#connection = {
      executeQuery: async <Output>({ sql, parameters }: CompiledQuery) =>
        execute(sql, parameters) as QueryResult<Output> | Promise<QueryResult<Output>>,
      streamQuery() {
        throw new Error('Rows come in batches from Database.snapshot');
      },
    };
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this.#connection;
  }

  override async beginTransaction(): Promise<void> {
    throw new Error('Transactions begin in Database.write');
  }
}

/** By adapter, which a `Db` shares with those that are made from it. */
const connections = new WeakMap<object, Connection>();

export function connect(grammar: Grammar, execute: Execute): Db {
  const db = new Kysely<Tables>({
    dialect: { createDriver: () => new SingleConnectionDriver(execute), ...grammar },
  });
  connections.set(db.getExecutor().adapter, { grammar, execute });
  return db;
}

export function connectionOf(db: Db): Connection {
  const connection = connections.get(db.getExecutor().adapter);
  if (!connection) throw new Error('A Db comes from `connect`');
  return connection;
}
