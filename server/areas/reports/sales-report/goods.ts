import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { ALWAYS, type Condition } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { asLocked } from '../../../documents';
import { isEntry } from '../../catalogue';

export const LISTED_IN = { category: 'categories', brand: 'brands' } as const;
export type Shelf = keyof typeof LISTED_IN;

type Scope = DateFilters & { store_id?: number };

/** The category or brand of the product `p`, or 0: today's, unless the range ends in a locked period. */
export function shelfOf(shelf: Shelf, filters: DateFilters): RawBuilder<number> {
  const { end } = rangeOf(filters);
  const field = `${shelf}_id` as const;
  const id =
    end === undefined ? sql.ref(`p.${field}`) : sql`cast(nullif(${asLocked(field, end)}, '') as bigint)`;
  // One that a locked period names may since have been deleted.
  return sql`coalesce((select shelf.id from ${sql.table(LISTED_IN[shelf])} as shelf where shelf.id = ${id}), 0)`;
}

/** The product in `column` is of this category or brand, or with 0 of none. */
export function isOnShelf(
  context: Context,
  filters: Scope,
  column: string,
  shelf: Shelf,
  id: number | undefined,
): Condition {
  if (id === undefined) return ALWAYS;
  const own = shelfOf(shelf, filters);
  const matches = id === 0 ? sql`${own} = 0` : isEntry(context, filters, [own, LISTED_IN[shelf]], id);
  return sql<SqlBool>`${sql.ref(column)} in (select p.id from products as p
    where ${inScope(context.actor, 'p.store_id', filters.store_id)} and ${matches})`;
}
