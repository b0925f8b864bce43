import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { DEPARTURES, LISTED_STATUSES } from '../../../../domain/counter';
import { formatMoney } from '../../../../domain/money';
import { formatMilli } from '../../../../domain/quantity';
import { ALWAYS, countOf, duringDays, filterBy, lookUp } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { aggregate, DateFilters, defineList, rangeOf } from '../../../http/list';
import { querySheet } from '../../../http/query-sheet';
import { inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { worded } from './findings';
import { type CounterSale, OfflineSaleRow } from './schema';

const ORDER_CODE = lookUp('documents', 'code', 's.order_id');

function selectSales(db: Db) {
  return db
    .selectFrom('counter_sales as s')
    .selectAll('s')
    .select([
      ORDER_CODE.as('order_code'),
      lookUp<string>('accounts', 'name', 's.created_by').as('sold_by_name'),
    ]);
}

/** Written out, so that the index of these few is used. */
const IS_LISTED = sql<SqlBool>`s.status <> 'posted'`;

function selectListed({ db, actor }: Context, storeId?: number) {
  return selectSales(db)
    .where(IS_LISTED)
    .where(inScope(actor, 's.store_id', storeId))
    .$narrowType<{ status: (typeof LISTED_STATUSES)[number] }>();
}

function toOfflineSale({ actor }: Context, row: SelectedBy<typeof selectListed>) {
  return {
    ...row,
    findings: worded(actor.language, row.findings),
    sent: JSON.parse(row.request ?? 'null') as CounterSale | null,
  };
}

export type OfflineSaleView = ReturnType<typeof toOfflineSale>;

/** What is known of a sale that has no order. */
function sentLines({ details }: CounterSale): string[] {
  return details.map(({ name, product_id, quantity, unit, unit_price }) =>
    [
      `${name ?? `#${product_id}`}: ${formatMilli(quantity)}`,
      unit,
      unit_price && `× ${formatMoney(unit_price)}`,
    ]
      .filter(Boolean)
      .join(' '),
  );
}

export const offlineSales = defineEntity<OfflineSaleView>({
  name: 'offline_sale',
  load: async (context, id) =>
    toOfflineSale(context, found(await selectListed(context).where('s.id', '=', id).executeTakeFirst())),
  label: (sale) => sale.order_code ?? sale.payment_code,
  facts: (sale) => ({
    ...pick(sale, ['status', 'sold_at', 'order_code', 'total', 'reason']),
    lines: sale.sent ? sentLines(sale.sent) : [],
  }),
});

export const offlineSaleList = defineList({
  filters: {
    ...DateFilters,
    status: z
      .enum(['open', ...LISTED_STATUSES])
      .optional()
      .meta({ description: '`open` is held or to review' }),
    departure: z.enum(DEPARTURES).optional(),
  },
  item: OfflineSaleRow,
  select: (context, { store_id, status, departure, ...range }) =>
    selectListed(context, store_id)
      .where(
        status === 'open' ? sql<SqlBool>`s.status in ('held', 'to_review')` : filterBy('s.status', status),
      )
      .where(departure ? sql<SqlBool>`s.findings like ${`%"kind":"${departure}"%`}` : ALWAYS)
      .where(duringDays('s.sold_at', rangeOf(range))),
  sortable: {
    id: 's.id',
    status: 's.status',
    sold_at: 's.sold_at',
    created_at: 's.created_at',
    order_code: ORDER_CODE,
    sold_by_name: lookUp('accounts', 'name_sort', 's.created_by'),
    total: 's.total',
  },
  present: (context, rows) => rows.map((row) => toOfflineSale(context, row)),
});

export function countOpenSales(
  context: Context,
  storeId?: number,
): Promise<Record<'held' | 'to_review', number>> {
  return aggregate(selectListed(context, storeId), {
    held: countOf(filterBy('s.status', 'held')),
    to_review: countOf(filterBy('s.status', 'to_review')),
  });
}

export const SALE_COLUMNS = [
  ['sold_at', 'instant'],
  ['order_code', 'text'],
  ['payment_code', 'text'],
  ['sold_by_name', 'text'],
  ['total', 'money'],
  ['status', 'choice'],
  ['reason', 'text'],
] as const;

export function joined(findings: readonly { text: string }[]): string {
  return findings.map(({ text }) => text).join('\n');
}

export const counterSheet = querySheet(
  (db: Db, storeId: number) => selectSales(db).where('s.store_id', '=', storeId).orderBy('s.id'),
  {
    title: 'counter_sales',
    columns: [
      ...SALE_COLUMNS,
      ['findings', 'text', (sale, language) => joined(worded(language, sale.findings))],
      ['lines', 'text', ({ request }) => request && sentLines(JSON.parse(request) as CounterSale).join('\n')],
    ],
  },
);
