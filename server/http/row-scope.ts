import {
  AliasNode,
  AndNode,
  IdentifierNode,
  type KyselyPlugin,
  type OperationNode,
  ParensNode,
  SelectQueryNode,
  TableNode,
  WhereNode,
} from 'kysely';
import { ALWAYS, type Condition } from '../db/expressions';
import type { Database, Db, Tables } from '../db/types';
import { forbidden } from '../messages/refusals';
import type { Actor, Context } from './context';
import { type RowScope, SALES_STAFF_SCOPE } from './sales-staff';

// An account with a row scope reads through a connection that narrows each select by itself.

/** Undefined for an account that sees every row of its stores. */
export function rowScopeOf(actor: Actor): RowScope | undefined {
  return actor.isSalesStaff ? SALES_STAFF_SCOPE : undefined;
}

/** A table's rule, for SQL that is written by hand. */
export function inRowScope(actor: Actor, table: keyof Tables, row: string): Condition {
  const scope = rowScopeOf(actor);
  const rule = scope ? scope[table] : 'shared';
  if (!rule) throw forbidden();
  return rule === 'shared' ? ALWAYS : rule(actor.id, row);
}

function ruleFor(actor: Actor, source: OperationNode): Condition {
  const [table, alias] = AliasNode.is(source) ? [source.node, source.alias] : [source, source];
  if (!TableNode.is(table)) throw forbidden();
  const { name } = table.table.identifier;
  return inRowScope(actor, name as keyof Tables, IdentifierNode.is(alias) ? alias.name : name);
}

/** The first table that is not shared decides. What is joined to it or looked up belongs to its rows. */
function narrow(actor: Actor, query: OperationNode): SelectQueryNode {
  if (!SelectQueryNode.is(query) || !query.from) throw forbidden();
  const [first, ...others] = query.from.froms;
  if (first && AliasNode.is(first) && SelectQueryNode.is(first.node)) {
    const inner = AliasNode.create(narrow(actor, first.node), first.alias);
    return { ...query, from: { ...query.from, froms: [inner, ...others] } };
  }
  for (const source of [...query.from.froms, ...(query.joins ?? []).map((join) => join.table)]) {
    const rule = ruleFor(actor, source);
    if (rule === ALWAYS) continue;
    const own = ParensNode.create(rule.toOperationNode());
    const where = query.where ? AndNode.create(ParensNode.create(query.where.where), own) : own;
    return { ...query, where: WhereNode.create(where) };
  }
  return query;
}

/** For what belongs to a record that the caller may see, or for a rule that must count every row. */
export function unscoped(db: Db): Db {
  return db.getExecutor().plugins.length > 0 ? db.withoutPlugins() : db;
}

/** Reads are scoped already. A write's transaction is not, since the books count every row. */
export function scoped(context: Context): Context {
  const { db, actor } = context;
  if (!rowScopeOf(actor)) return context;
  const plugin: KyselyPlugin = {
    transformQuery: ({ node }) => narrow(actor, node),
    transformResult: async ({ result }) => result,
  };
  return { db: unscoped(db).withPlugin(plugin), actor };
}

/** Every way to read and write, as the caller sees it. */
export function scopedDatabase(whole: Database, actor: Actor, isSelling = false): Database {
  const storeIds = actor.isAdmin ? 'all' : actor.stores.map(({ id }) => id);
  const database = { ...whole, ...whole.seenBy?.({ storeIds, isSelling }) };
  const seen = (db: Db): Db => scoped({ db, actor }).db;
  return {
    ...database,
    reader: seen(database.reader),
    scan: (work) => database.scan((db) => work(seen(db))),
    snapshot: (work, isLong) =>
      database.snapshot((snapshot) => work({ ...snapshot, db: seen(snapshot.db) }), isLong),
  };
}
