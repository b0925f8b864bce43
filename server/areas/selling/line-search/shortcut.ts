import { sql, type SqlBool } from 'kysely';
import type { DocumentStatus } from '../../../../domain/documents';
import { allOf, ALWAYS, type Condition, countOf, matches, sumOf } from '../../../db/expressions';
import type { Selection } from '../../../db/types';
import type { Context } from '../../../http/context';
import { aggregate, type DateFilters, type Query, rangeOf, type Shortcut, UNDATED } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { PRODUCT_SUMS, PURCHASE_SUMS, summed } from '../../../ledgers/sums';
import { idsWithStatus } from '../../../documents';

export const LINE_SUMS = { sub_total: sumOf('l.sub_total') };

/** Finding a line by its product costs about as much as passing over this many. */
const COST_BY_PRODUCT = 10;

interface LineSearch<Stored> {
  kind: 'order' | 'stock_in';
  filters: DateFilters & { store_id?: number; name?: string; status?: DocumentStatus };
  /** Of stock-ins. */
  isSupplier?(column: string): Condition;
  /** What the list asks of the document `d`. */
  documents: Condition;
  selectWith(changes: DateFilters & { status?: DocumentStatus }): Query<Stored>;
}

/** The lines that were approved come from the sums. Those of drafts and cancelled documents are few, and are read. */
export async function searchLines<Stored>(
  { db, actor }: Context,
  { kind, filters, isSupplier, documents, selectWith }: LineSearch<Stored>,
): Promise<Shortcut<Stored>> {
  const { store_id, name, status } = filters;
  const among = (ids: unknown, only?: DocumentStatus) =>
    (selectWith({ ...UNDATED, status: only }) as Selection<Stored>).where(sql<SqlBool>`d.id in (${ids})`);
  const idsOf = (few: 'draft' | 'cancelled') => idsWithStatus(actor, filters, kind, few);
  const countFew = (few: 'draft' | 'cancelled') =>
    aggregate(among(idsOf(few), few), { lines: countOf(), ...LINE_SUMS });
  if (status === 'draft' || status === 'cancelled') {
    const { lines, sub_total } = await countFew(status);
    return { total: lines, sums: { sub_total }, newest: () => among(idsOf(status), status) };
  }

  const isNamed = matches(name, 'search_text');
  const isProduct = (column: string): Condition =>
    isNamed === ALWAYS
      ? ALWAYS
      : sql<SqlBool>`${sql.raw(column)} in (select id from products where ${inScope(actor, 'store_id', store_id)} and ${isNamed})`;
  const reading = {
    range: rangeOf(filters),
    where: allOf([
      inScope(actor, 's.store_id', store_id),
      isProduct('s.product_id'),
      isSupplier?.('s.party_id') ?? sql<SqlBool>`s.product_id > 0`,
    ]),
    figures: ['lines', 'sub_total', 'first_id', 'last_id'],
  } as const;
  const sums = kind === 'order' ? summed(PRODUCT_SUMS, reading) : summed(PURCHASE_SUMS, reading);
  const posted = await db.selectFrom(sums.as('s')).selectAll().executeTakeFirstOrThrow();
  const cancelled = await countFew('cancelled');
  const draft = status ? { lines: 0, sub_total: 0 } : await countFew('draft');
  const standing = posted.lines - cancelled.lines;

  return {
    total: standing + draft.lines,
    sums: { sub_total: posted.sub_total - cancelled.sub_total + draft.sub_total },
    newest(count) {
      const isDense = (count * (posted.last_id - posted.first_id)) / standing < standing * COST_BY_PRODUCT;
      if (!isDense && isNamed === ALWAYS) return selectWith({});
      // `+ 0` closes an index: dense lines are met on the way down from the last, and others found by their products.
      const last = sql`select l.document_id from document_lines as l cross join documents as d
        where l.id between ${posted.first_id} and ${posted.last_id} and ${isProduct(isDense ? 'l.product_id + 0' : 'l.product_id')}
          and d.id = l.document_id and ${documents}
        order by ${sql.raw(isDense ? 'l.id' : 'l.id + 0')} desc limit ${count}`;
      return among(sql`select * from (${last}) as last union all ${idsOf('draft')}`, status);
    },
  };
}
