import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { byId, groupBy } from '../../../../domain/collections';
import { addMonths, type Day } from '../../../../domain/dates';
import type { Unit } from '../../../../domain/quantity';
import { fromMicro, leftOf, measure, returnable, type Sale } from '../../../../domain/returns';
import { filterBy, matches, sumOf } from '../../../db/expressions';
import { orPaymentCode } from '../../../db/payment-codes';
import type { Context } from '../../../http/context';
import { defineList, IdFilter, Keyword } from '../../../http/list';
import {
  loadLines,
  requiredParty,
  selectDocuments,
  type StoredDocument,
  type StoredLine,
  documentTally,
} from '../../../documents';
import { loadExchanges } from './exchanges';
import { SoldOrder } from './schema';
import { loadSoldUnits } from './units';

export interface SoldLine extends StoredLine, Sale {
  soldUnits: Unit[];
  /** The warranty tickets that ended in an exchange. */
  exchangeCodes: string[];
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
    .select(['l.source_line_id', sumOf(sql`l.quantity * l.factor`).as('quantity')])
    .where((eb) => eb.and({ 'r.corrected_order_id': orderId, 'r.kind': 'return', 'r.status': 'approved' }))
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
  const exchangesOf = groupBy(await loadExchanges(db, orderId), (exchange) => exchange.line_id);
  const lines = await loadLines(db, orderId);
  const unitsOf = await loadSoldUnits(db, lines);
  const details = lines.map((line): SoldLine => {
    const period = periods.get(line.id);
    const exchanges = exchangesOf.get(line.id) ?? [];
    return {
      ...line,
      soldUnits: unitsOf(line),
      returned: Math.min(returnedOf.get(line.id) ?? 0, measure(line)),
      exchanged: sumBy(exchanges, (exchange) => exchange.quantity),
      exchangeCodes: exchanges.map((exchange) => exchange.code),
      covered_until: period ? addMonths(order.listed_on, period.months) : null,
    };
  });
  return { ...toSoldOrder(order), details };
}

export function toReturnableOrder(order: Sold) {
  const details = order.details.map((line) => ({
    ...line,
    units: line.soldUnits,
    returned_quantity: line.quantity - leftOf(line, line.returned, line.factor),
    returnable_quantity: returnable(line, line.factor),
    returned_base_quantity: fromMicro(line.returned),
    exchanged_base_quantity: fromMicro(line.exchanged),
  }));
  return { ...order, details };
}

const orderTally = documentTally(() => ['order']);

export const soldOrderOptions = defineList({
  filters: { search: Keyword, id: IdFilter, agency_id: IdFilter },
  item: SoldOrder,
  select: (context, { store_id, search, id, agency_id }) =>
    selectSold(context, store_id)
      .where(orPaymentCode(matches(search, 'd.search_text', 'p.search_text'), search, 'order', 'd'))
      .where(filterBy('d.id', id))
      .where(filterBy('d.party_id', agency_id)),
  tally: {
    ...orderTally,
    select: (context, filters) => orderTally.select(context, { ...filters, status: 'approved' }),
  },
  sortable: { id: 'd.id' },
  present: (_, rows) => rows.map(toSoldOrder),
});
