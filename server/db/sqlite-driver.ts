import type { Database as SqliteFile, Statement } from 'better-sqlite3';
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
import type { Db, Tables } from './types';

const MAX_CACHED_STATEMENTS = 500;

type Run = (parameters: readonly unknown[]) => QueryResult<unknown>;

function runnerOf(statement: Statement): Run {
  if (!statement.reader)
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) });

  // Filling copies of one blank row is several times faster than having the addon build each object.
  const names = statement.columns().map((column) => column.name);
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  const toRow = (values: unknown): unknown => {
    const row = { ...blank };
    names.forEach((name, index) => (row[name] = (values as unknown[])[index]));
    return row;
  };
  statement.raw();
  return (parameters) => ({ rows: statement.all(parameters).map(toRow) });
}

/** Unlike Kysely's own, keeps prepared statements: preparing costs more than most of our queries. */
class CachingConnection implements DatabaseConnection {
  readonly #file: SqliteFile;
  readonly #statements = new Map<string, Run>();

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  async executeQuery<Output>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Output>> {
    return this.#prepare(sql)(parameters) as QueryResult<Output>;
  }

  async *streamQuery<Output>({ sql, parameters }: CompiledQuery): AsyncIterableIterator<QueryResult<Output>> {
    for (const row of this.#file.prepare(sql).iterate(parameters)) yield { rows: [row as Output] };
  }

  #prepare(sql: string): Run {
    let statement = this.#statements.get(sql);
    if (!statement) {
      if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
      statement = runnerOf(this.#file.prepare(sql));
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

class SingleConnectionDriver extends DummyDriver {
  readonly #connection: DatabaseConnection;

  constructor(file: SqliteFile) {
    super();
    this.#connection = new CachingConnection(file);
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

export function kyselyOver(file: SqliteFile): Db {
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new SingleConnectionDriver(file),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new LockFreeCompiler(),
    },
  });
}
