import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { DOCUMENT_KINDS } from '../../../../domain/documents';
import type { Condition } from '../../../db/expressions';
import type { ChangeType } from '../../../db/tables/changes';
import { type Access, holdersOf, isAllowed } from '../../../http/access';
import type { Actor } from '../../../http/context';
import { inRowScope, rowScopeOf } from '../../../http/row-scope';
import { declaredKinds } from '../../../documents';

export const FEED_TYPES = ['product', 'agent', 'supplier', ...DOCUMENT_KINDS] as const;

/** A type of record in the feed. */
export interface Source {
  type: (typeof FEED_TYPES)[number];
  table: 'products' | 'parties' | 'documents';
  readers: Access;
  /** Under which the log also holds it. */
  alias?: ChangeType;
}

/** Those that the caller may list. */
export function sourcesFor(actor: Actor): Source[] {
  const sources: Source[] = [
    { type: 'product', table: 'products', readers: holdersOf('product-list'), alias: 'stock' },
    { type: 'agent', table: 'parties', readers: holdersOf('customer-list') },
    { type: 'supplier', table: 'parties', readers: holdersOf('supplier-list') },
    ...declaredKinds().flatMap(({ kinds, readers }) =>
      kinds.map((type): Source => {
        const alias = type === 'transfer' ? 'incoming_transfer' : undefined;
        return { type, table: 'documents', readers, alias };
      }),
    ),
  ];
  return sources.filter(({ readers }) => isAllowed(actor, readers));
}

/** A bit for seeing every row of a store, and one for each type. */
export function sightOf(actor: Actor, sources: readonly Source[]): number {
  return (rowScopeOf(actor) ? 0 : 1) + sumBy(sources, ({ type }) => 2 << FEED_TYPES.indexOf(type));
}

/** The types of the log's rows that tell this caller of a source. */
export function loggedAs(actor: Actor, { type, alias }: Source): ChangeType[] {
  return [type, ...(alias ? [alias] : []), ...(rowScopeOf(actor) ? [`${type}@${actor.id}` as const] : [])];
}

/** Of the change `c`. Sales staff hear of what they see now, and of what has left their sight. */
export function concerns(actor: Actor, sources: readonly Source[]): Condition {
  const perSource = sources.map((source) => {
    const isOfSource = sql`c.type in (${sql.join(loggedAs(actor, source))})`;
    if (!rowScopeOf(actor)) return isOfSource;
    const isSeen = sql`exists (select 1 from ${sql.table(source.table)} as r
      where r.id = c.record_id and ${inRowScope(actor, source.table, 'r')})`;
    const isLost = sql`c.is_deleted = 1 and c.type = ${`${source.type}@${actor.id}`}`;
    return sql`(${isOfSource} and (${isLost} or (c.is_deleted = 0 and ${isSeen})))`;
  });
  return sql<SqlBool>`(${sql.join(perSource, sql` or `)})`;
}
