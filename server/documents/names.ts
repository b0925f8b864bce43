import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Day } from '../../domain/dates';
import { ALWAYS, type Condition, lookUp, matches, type Operand, operand } from '../db/expressions';
import { orPaymentCode } from '../db/payment-codes';
import type { KeptFields } from '../db/tables/names';

// An approved document keeps the names that it was approved with, without a copy of them. A change to a record
// leaves the old value in `former_names`, and approval notes how many changes there had been.

/** To write with an approval. The store's lock puts it in order with changes to the store's records. */
export const NAMES_MARK = { names_mark: sql<number>`(select coalesce(max(id), 0) from former_names)` };

/** What a field held before the first of its changes that meets `isLater`, or without one what it holds. */
function heldBefore<Value>(table: string, field: string, id: Operand, present: Operand, isLater: Condition) {
  return sql<Value>`coalesce((select former.value from former_names as former
    where former.source = ${sql.lit(table)} and former.record_id = ${operand(id)} and former.field = ${sql.lit(field)}
      and ${isLater}
    order by former.id limit 1), cast(${operand(present)} as text))`;
}

/**
 * A field of a record as it was when the document `d` was approved, or for a draft as it is. What was null then may
 * come as empty text. `present` saves a look-up where the record is joined already.
 */
export function asApproved<
  Value extends string | null = string | null,
  Table extends keyof KeptFields = keyof KeptFields,
>(
  table: Table,
  field: KeptFields[Table],
  id: Operand,
  present: Operand = lookUp(table, field, id),
): RawBuilder<Value> {
  return heldBefore(
    table,
    field,
    id,
    present,
    sql<SqlBool>`former.id > d.names_mark and d.status <> 'draft'`,
  );
}

/** A field of the product `p`, as text: as it was when its store locked a day, or for an open day as it is. */
export function asLocked(field: KeptFields['products'], day: Day): RawBuilder<string | null> {
  // The lock last passed the day where its former value is earlier. A lock from before the upgrade has no such row.
  const mark = sql`(select coalesce(max(moved.id), 0) from former_names as moved
    where moved.source = 'stores' and moved.record_id = p.store_id and moved.field = 'books_locked_until'
      and moved.value < ${day})`;
  const isLocked = sql`${lookUp('stores', 'books_locked_until', 'p.store_id')} >= ${day}`;
  return heldBefore(
    'products',
    field,
    'p.id',
    `p.${field}`,
    sql<SqlBool>`${isLocked} and former.id > ${mark}`,
  );
}

/** `asText`, or else the party `p` has the whole keyword in a former name, or is named by its payment code. */
function orOtherNames(asText: Condition, keyword: string | undefined): Condition {
  const byName = sql<SqlBool>`(${asText} or p.id in (select record_id from former_names
    where source = 'parties' and field = 'search_text' and ${matches(keyword, 'value')}))`;
  return orPaymentCode(byName, keyword, 'agent', 'p');
}

/** The party `p` answers for one word of a keyword, whatever its document's text is. */
export function matchesParty(keyword: string | undefined, word: string): Condition {
  return orOtherNames(matches(word, 'p.search_text'), keyword);
}

/** The document `d` matches by its own text, by any name that its party `p` has had, or by either's payment code. */
export function matchesAnyName(keyword: string | undefined, ...more: Operand[]): Condition {
  const present = matches(keyword, 'd.search_text', 'p.search_text', ...more);
  return present === ALWAYS ? ALWAYS : orPaymentCode(orOtherNames(present, keyword), keyword, 'order', 'd');
}
