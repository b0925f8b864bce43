import { type Expression, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { ORDER_INVOICE_STATUSES } from '../../../../domain/invoices';
import type { Dong } from '../../../../domain/money';
import { paymentCode } from '../../../../domain/payment-codes';
import { DELIVERY_STATUSES } from '../../../../domain/trips';
import { compiledOnce, type Slots } from '../../../db/compiled-once';
import { allOf, ALWAYS, type Condition, filterBy, flagOf, lookUp } from '../../../db/expressions';
import { flag } from '../../../db/flag';
import type { SelectedBy } from '../../../db/rows';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { anyText, DayText, FlagField } from '../../../http/fields';
import { defineList, type Filters, IdFilter } from '../../../http/list';
import { filterByRecord, InAllStores } from '../../../http/merged-list';
import { unscoped } from '../../../http/row-scope';
import { compiledInScope, inScope } from '../../../http/scope';
import { emptiesOn } from '../../../ledgers/containers';
import { found } from '../../../messages/refusals';
import {
  AMOUNT_SORTING,
  asApproved,
  codeOf,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  idsWithStatus,
  loadLines,
  loadMovedLots,
  matchesDocument,
  PARTY_SORT,
  REMAINING,
  requiredParty,
  selectDocuments,
  STANDS,
  standsOn,
  type StoredLine,
} from '../../../documents';
import { ORDER_INVOICE_COLUMNS, ORDER_INVOICE_STATUS, ORDER_LOOK_UP_CODE, tenderOf } from '../../money';
import { deliveryStatus, hasDeliveryStatus, waitingSince } from './delivery-status';
import { namedEmpties } from '../../warehouse';
import { OrderRow } from './schema';
import { searchOrders } from './shortcut';

const PAID = sql<number>`(case when d.status = 'approved' then d.total - ${REMAINING} else 0 end)`;
const PAYMENT_STATUS = flagOf(sql`d.status = 'approved' and ${REMAINING} = 0`);
/** A draft has not fixed its sales person yet, and shows the agent's. */
const SALES_ID = sql`(case when d.status = 'draft' then p.sales_id else d.sales_id end)`;

function selectOrders(context: Context, storeId?: number, since?: Expression<Day>) {
  return selectDocuments(context, ['order'], storeId).select([
    ...ORDER_INVOICE_COLUMNS,
    REMAINING.as('remaining'),
    deliveryStatus(since).as('delivery_status'),
    sql<string | null>`(select payment_code from counter_sales where order_id = d.id)`.as('counter_code'),
    'd.split_from_id as source_id',
    codeOf('split_from_id').as('source_code'),
    asApproved('accounts', 'name', SALES_ID).as('sales_name'),
  ]);
}

function toOrderRow<Stored extends SelectedBy<typeof selectOrders>>(row: Stored) {
  const agency = requiredParty(row);
  const isApproved = row.status === 'approved';
  return Object.assign(row, {
    order_code: row.code,
    payment_code: row.counter_code ?? paymentCode('order', row),
    agency,
    agency_id: agency.id,
    paid: isApproved ? row.total - row.remaining : 0,
    payment_status: flag(isApproved && row.remaining === 0),
  });
}

const selectOrder = compiledInScope((context, { id, since }: Slots<{ id: number; since: Day }>) =>
  selectOrders(context, undefined, since)
    .select(lookUp('promotions', 'name', 'd.discount_promotion_id').as('discount_promotion_name'))
    .leftJoin('counter_sales as sale', 'sale.order_id', 'd.id')
    .select([
      ORDER_LOOK_UP_CODE,
      flagOf(sql`exists (select 1 from lot_entries where document_id = d.id)`).as('moved_lots'),
      'sale.client_id',
      'sale.sold_at',
      asApproved('accounts', 'name', 'sale.created_by').as('sold_by_name'),
    ])
    .where('d.id', '=', id),
);

const selectRelated = compiledOnce((db, id: Slots<number>) =>
  db
    .selectFrom('documents')
    .select(['id', 'kind', 'code', 'status', 'total'])
    .select(sql<Dong | null>`(select tendered from vouchers where document_id = documents.id)`.as('tendered'))
    // Not `bought_for_id`: what was paid for goods is not for everyone who reads the order.
    .where(
      sql<SqlBool>`(delivered_order_id = ${id} or split_from_id = ${id}
      or corrected_order_id = ${id} or paid_document_id = ${id})`,
    )
    .orderBy('id'),
);

export function declinedOn(order: { declined_promotions: string | null }): number[] {
  return JSON.parse(order.declined_promotions ?? '[]') as number[];
}

/** `known` are the lines that it has just been saved or approved with. */
export async function loadOrder(context: Context, id: number, known?: StoredLine[]) {
  const { db } = context;
  const [[row], lines] = await Promise.all([
    selectOrder(context, { id, since: waitingSince() }),
    known ?? loadLines(db, id),
  ]);
  const order = toOrderRow(found(row));
  const related = order.status === 'draft' ? [] : await selectRelated(unscoped(db), id);
  const lots = known && order.moved_lots ? await loadMovedLots(db, [id]) : undefined;
  return Object.assign(order, {
    details: lots ? lines.map((line) => ({ ...line, lots: lots.get(line.id) ?? [] })) : lines,
    related,
    declined_promotion_ids: declinedOn(order),
    empties: await namedEmpties(db, id, emptiesOn(order)),
    ...tenderOf(related.find(({ status, tendered }) => status === 'approved' && tendered !== null)),
    back_order_id: related.find(({ kind }) => kind === 'order')?.id ?? null,
  });
}

export type OrderView = Awaited<ReturnType<typeof loadOrder>>;

export const orders = documentRecords<OrderView>('order', {
  load: loadOrder,
  facts: (order) => ({
    ...documentFacts(order, order.details),
    ...pick(order, ['external_id', 'delivery_address']),
    empties:
      order.empties.length > 0 ? order.empties.map(({ name, quantity }) => `${name}: ${quantity}`) : null,
  }),
});

/** Drafts and open debts, each from an index that holds just those. */
function isUnpaid({ actor }: Context): Condition {
  return sql<SqlBool>`d.id in (
    ${idsWithStatus(actor, {}, 'order', 'draft')}
    union all
    select document_id from debits where owed > 0
      and party_id in (select id from parties where ${inScope(actor, 'store_id')} and kind = 'agent'))`;
}

function matchesAsOf(filters: Filters<typeof DOCUMENT_FILTERS>, day: Day | undefined): Condition {
  if (day === undefined) return matchesDocument(filters);
  const isApproved = filters.status === 'approved';
  return allOf([
    matchesDocument({ ...filters, status: isApproved ? undefined : filters.status }),
    isApproved ? sql<SqlBool>`d.status <> 'draft'` : ALWAYS,
    standsOn(day),
  ]);
}

const ORDER_FILTERS = {
  ...DOCUMENT_FILTERS,
  standing_on: DayText.optional().meta({
    description:
      'Leaves out orders cancelled by this day. Later ones count as approved, in `status` and the sums',
  }),
  external_id: anyText().optional().meta({ description: 'The whole of it' }),
  agency_id: IdFilter,
  in_all_stores: InAllStores,
  sales_id: IdFilter.meta({ description: '0 is orders without a sales person' }),
  payment_status: FlagField.optional(),
  invoice_status: z.enum(ORDER_INVOICE_STATUSES).optional(),
  delivery_status: z.enum(DELIVERY_STATUSES).optional(),
};

function selectMatching(context: Context, filters: Filters<typeof ORDER_FILTERS>) {
  return selectOrders(context, filters.store_id)
    .where(matchesAsOf(filters, filters.standing_on))
    .where(filterBy('d.external_id', filters.external_id))
    .where(filterByRecord('d.party_id', 'parties', filters.agency_id, filters.in_all_stores))
    .where(filterBy(sql`coalesce(${SALES_ID}, 0)`, filters.sales_id))
    .where(
      filters.payment_status === 0 ? isUnpaid(context) : filterBy(PAYMENT_STATUS, filters.payment_status),
    )
    .where(filterBy(ORDER_INVOICE_STATUS, filters.invoice_status))
    .where(filters.delivery_status ? hasDeliveryStatus(filters.delivery_status) : ALWAYS)
    .$if(filters.invoice_status === 'none', (query) => query.where(STANDS));
}

export const orderList = defineList({
  filters: ORDER_FILTERS,
  item: OrderRow,
  select: selectMatching,
  shortcut: {
    knows: [...Object.keys(DOCUMENT_FILTERS), 'agency_id', 'in_all_stores'],
    take: (context, filters) =>
      searchOrders(context, filters, (changes) => selectMatching(context, { ...filters, ...changes })),
  },
  tally: documentTally(() => ['order']),
  sortable: {
    ...DOCUMENT_SORTING,
    ...AMOUNT_SORTING,
    order_code: 'd.code',
    external_id: 'd.external_id',
    due_date: 'd.due_date',
    agency: PARTY_SORT,
    sales_name: asApproved('accounts', 'name_sort', SALES_ID),
    discount_amount: 'd.discount_amount',
    paid: PAID,
    remaining: REMAINING,
    payment_status: PAYMENT_STATUS,
    invoice_status: ORDER_INVOICE_STATUS,
  },
  present: (_, rows) => rows.map(toOrderRow),
});
