import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { RunStatement } from './sqlite-statements';
import type { Db, Tables } from './types';

type Execute = (
  ...statement: Parameters<RunStatement>
) => QueryResult<unknown> | Promise<QueryResult<unknown>>;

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

/** A SQLite writer already holds the whole database, so row locks compile to nothing. */
class LockFreeCompiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(
    node: Parameters<SqliteQueryCompiler['visitSelectModifier']>[0],
  ): void {
    if (node.modifier !== 'ForNoKeyUpdate') super.visitSelectModifier(node);
  }
}

export function kyselyOver(execute: Execute): Db {
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new SingleConnectionDriver(execute),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new LockFreeCompiler(),
    },
  });
}
