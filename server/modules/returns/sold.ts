import { byId } from '../../../domain/collections';
import { addMonths, type Day } from '../../../domain/dates';
import type { Milli } from '../../../domain/quantity';
import { filterBy, matches, sumOf } from '../../db/expressions';
import type { Context } from '../../http/context';
import { defineList, IdFilter, Keyword } from '../../http/list';
import {
  loadLines,
  requiredParty,
  selectDocuments,
  type StoredDocument,
  type StoredLine,
  documentTally,
} from '../documents';
import { SoldOrder } from './schema';

interface SoldLine extends StoredLine {
  /** By approved returns. */
  returned_quantity: Milli;
  returnable_quantity: Milli;
  covered_until: Day | null;
}

function selectSold(context: Context, storeId?: number) {
  return selectDocuments(context, ['order'], storeId).where('d.status', '=', 'approved');
}

function toSoldOrder(row: StoredDocument) {
  const agency = requiredParty(row);
  return { ...row, agency, date: row.listed_on, name: `${row.code} · ${agency.name}` };
}

export type Sold = ReturnType<typeof toSoldOrder> & { details: SoldLine[] };

/** An approved order in the caller's scope, with what has come back of each line. */
export async function findSold(
  context: Context,
  orderId: number,
  storeId?: number,
): Promise<Sold | undefined> {
  const { db } = context;
  const order = await selectSold(context, storeId).where('d.id', '=', orderId).executeTakeFirst();
  if (!order) return undefined;
  const returned = await db
    .selectFrom('documents as r')
    .innerJoin('document_lines as l', 'l.document_id', 'r.id')
    .select(['l.source_line_id', sumOf('l.quantity').as('quantity')])
    .where((eb) => eb.and({ 'r.source_id': orderId, 'r.kind': 'return', 'r.status': 'approved' }))
    .groupBy('l.source_line_id')
    .execute();
  const returnedOf = new Map(returned.map((line) => [line.source_line_id, line.quantity]));
  const periods = byId(
    await db
      .selectFrom('document_lines as l')
      .innerJoin('products as p', 'p.id', 'l.product_id')
      .innerJoin('warranty_periods as w', 'w.id', 'p.warranty_period_id')
      .select(['l.id', 'w.months'])
      .where('l.document_id', '=', orderId)
      .execute(),
  );
  const details = (await loadLines(db, orderId)).map((line) => {
    const returned_quantity = returnedOf.get(line.id) ?? 0;
    const period = periods.get(line.id);
    return {
      ...line,
      returned_quantity,
      returnable_quantity: line.quantity - returned_quantity,
      covered_until: period ? addMonths(order.listed_on, period.months) : null,
    };
  });
  return { ...toSoldOrder(order), details };
}

const orderTally = documentTally(() => ['order']);

export const soldOrderOptions = defineList({
  filters: { search: Keyword, id: IdFilter, agency_id: IdFilter },
  item: SoldOrder,
  select: (context, { store_id, search, id, agency_id }) =>
    selectSold(context, store_id)
      .where(matches(search, 'd.search_text', 'p.search_text'))
      .where(filterBy('d.id', id))
      .where(filterBy('d.party_id', agency_id)),
  tally: {
    ...orderTally,
    select: (context, filters) => orderTally.select(context, { ...filters, status: 'approved' }),
  },
  sortable: { id: 'd.id' },
  present: (_, rows) => rows.map(toSoldOrder),
});
