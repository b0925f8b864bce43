import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { connect, type Execute, type Grammar } from './connection';
import type { Db } from './types';

/** A SQLite writer already holds the whole database, so row locks compile to nothing. */
class LockFreeCompiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(
    node: Parameters<SqliteQueryCompiler['visitSelectModifier']>[0],
  ): void {
    if (node.modifier !== 'ForNoKeyUpdate') super.visitSelectModifier(node);
  }
}

const SQLITE: Grammar = {
  createAdapter: () => new SqliteAdapter(),
  createIntrospector: (db) => new SqliteIntrospector(db),
  createQueryCompiler: () => new LockFreeCompiler(),
};

export function kyselyOver(execute: Execute): Db {
  return connect(SQLITE, execute);
}
