import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { DOCUMENT_KINDS, KINDS, STOCK_STATUS } from '../../../../domain/documents';
import { allOf, countOf, filterBy, lookUp, within } from '../../../db/expressions';
import { can, isAllowed, isOwner } from '../../../http/access';
import type { Context } from '../../../http/context';
import { aggregate } from '../../../http/list';
import {
  mergedFigure,
  mergeRows,
  type Merging,
  spansStores,
  StoreCount,
  withFigures,
} from '../../../http/merged-list';
import { Named, out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import {
  DEBT,
  ENDING_RATE,
  hasStockStatus,
  OLDEST_DEBT,
  selectParties,
  STOCK_QUANTITY,
  UNIT_FIELDS,
  VAT_IS_DUE,
  withUnits,
} from '../../catalogue';
import {
  DueThisWeek,
  dueThisWeek,
  countOpenLines,
  heldByCollectors,
  StalledFund,
  stalledFunds,
} from '../../money';
import { countOpenSales, longOpenShifts, SHIFT_READERS } from '../../selling';
import { invoiceAttention, InvoiceAttention } from '../../tax';
import { expiringLots, ExpiringLots, isOnRoad, touchesScope } from '../../warehouse';
import { selectDrafts } from './charts';

const SHOWN = 5;

const ShortStock = z.object({
  count: out.count,
  products: z.array(
    Named.extend({
      ...UNIT_FIELDS,
      store_id: out.id,
      stock_quantity: out.quantity,
      min_stock: out.quantity.nullable(),
    }),
  ),
});

export const Attention = z
  .object({
    drafts: z.array(z.object({ kind: z.enum(DOCUMENT_KINDS), count: out.count })),
    invoices: InvoiceAttention,
    below_minimum: ShortStock.optional(),
    below_zero: ShortStock.optional(),
    expiring_lots: ExpiringLots.optional(),
    offline_sales: z.object({ held: out.count, to_review: out.count }).optional(),
    on_road: z
      .array(z.object({ id: out.id, code: out.text, date: out.day, from: out.text, to: out.text }))
      .optional()
      .meta({ description: 'The transfers that have been on the road longest' }),
    due_this_week: DueThisWeek.optional(),
    oldest_debts: z
      .array(Named.extend({ debt: out.money, oldest_debt_date: out.day, store_count: StoreCount }))
      .optional(),
    not_handed_in: z.array(Named.extend({ count: out.count, total: out.money })).optional(),
    open_bank_lines: out.count.optional(),
    long_shifts: z
      .array(z.object({ id: out.id, code: out.text, cashier: out.text, opened_at: out.instant }))
      .optional()
      .meta({ description: 'Those that have been open for over 16 hours' }),
    stalled_funds: z
      .array(StalledFund)
      .optional()
      .meta({ description: 'Whose feed is not bringing transfers' }),
    products_at_reduced_vat: out.count
      .optional()
      .meta({ description: 'Active products at the reduced rate with no change of rate waiting' }),
    combos_at_reduced_vat: out.count.optional().meta({ description: 'The combos among those' }),
    reduced_vat: z.object({ percent: out.quantity, ends_on: out.day }).optional(),
  })
  .meta({ id: 'Attention', description: 'Each part is left out for a caller who may not see it' });
type Attention = z.input<typeof Attention>;

export async function countDrafts(
  context: Context,
  storeId?: number,
  end?: Day,
): Promise<Attention['drafts']> {
  const counts = await selectDrafts(context, storeId)
    .select(['kind', countOf().as('count')])
    .where(within('listed_on', { end }))
    .groupBy('kind')
    .orderBy('kind')
    .execute();
  return counts.filter(({ kind }) => can(context.actor, `${KINDS[kind].area}-list`));
}

function selectProducts({ db, actor }: Context, storeId?: number) {
  return db.selectFrom('products as p').where(inScope(actor, 'p.store_id', storeId));
}

const SHORTAGES = {
  below_minimum: {
    is: allOf([sql<SqlBool>`p.min_stock > 0`, hasStockStatus(STOCK_STATUS.belowMinimum)]),
    worstFirst: sql`${STOCK_QUANTITY} * 1.0 / p.min_stock`,
  },
  below_zero: {
    is: sql<SqlBool>`p.id in (select product_id from stock_balances where quantity < 0)`,
    worstFirst: STOCK_QUANTITY,
  },
};

export async function shortStock(
  context: Context,
  kind: keyof typeof SHORTAGES,
  storeId?: number,
): Promise<z.input<typeof ShortStock> | undefined> {
  if (!can(context.actor, 'inventory-list')) return undefined;
  const short = selectProducts(context, storeId)
    .select(['p.id', 'p.store_id', 'p.name', 'p.min_stock', STOCK_QUANTITY.as('stock_quantity')])
    .where(SHORTAGES[kind].is);
  const worst = await short.orderBy(SHORTAGES[kind].worstFirst).orderBy('p.id').limit(SHOWN).execute();
  return {
    ...(await aggregate(short, { count: countOf() })),
    products: await withUnits(context, worst, ({ id }) => id),
  };
}

function onRoad({ db, actor }: Context, storeId?: number): Promise<Attention['on_road']> {
  return db
    .selectFrom('documents as d')
    .select(['d.id', 'd.code', 'd.listed_on as date'])
    .select([
      lookUp<string>('stores', 'name', 'd.store_id').as('from'),
      lookUp<string>('stores', 'name', 'd.to_store_id').as('to'),
    ])
    .where(isOnRoad())
    .where(touchesScope(actor, storeId))
    .orderBy('d.listed_on')
    .orderBy('d.id')
    .limit(SHOWN)
    .execute();
}

const DEBTS_BY_CONTACT: Merging = { key: 'contact_id', figures: { debt: 'sum', oldest_debt_date: 'min' } };

async function oldestDebts(context: Context, storeId?: number): Promise<Attention['oldest_debts']> {
  const owing = selectParties(context, 'agent', storeId)
    .clearSelect()
    .select(['p.id', 'p.store_id', 'p.contact_id', 'p.name'])
    .select([DEBT.as('debt'), OLDEST_DEBT.$notNull().as('oldest_debt_date')])
    .where('b.debt', '>', 0);
  if (!spansStores(context.actor, storeId))
    return owing.orderBy('oldest_debt_date').orderBy('p.id').limit(SHOWN).execute();
  const oldest = await mergeRows(context, owing, 'p.id', DEBTS_BY_CONTACT)
    .orderBy(sql.ref(mergedFigure('oldest_debt_date')))
    .orderBy(sql`p.id`)
    .limit(SHOWN)
    .execute();
  return oldest.map((row) => withFigures(row, DEBTS_BY_CONTACT));
}

async function atReducedVat(context: Context, storeId?: number): Promise<Partial<Attention>> {
  const counts = await aggregate(selectProducts(context, storeId).where(VAT_IS_DUE), {
    products_at_reduced_vat: countOf(),
    combos_at_reduced_vat: countOf(filterBy('p.kind', 'combo')),
  });
  const reduced_vat = await context.db.selectFrom(ENDING_RATE.as('ending')).selectAll().executeTakeFirst();
  return { ...counts, reduced_vat };
}

export async function needsAttention(context: Context, storeId?: number): Promise<Attention> {
  const { actor } = context;
  return {
    drafts: await countDrafts(context, storeId),
    invoices: await invoiceAttention(context, storeId),
    below_minimum: await shortStock(context, 'below_minimum', storeId),
    below_zero: await shortStock(context, 'below_zero', storeId),
    expiring_lots: can(actor, 'inventory-list') ? await expiringLots(context, storeId, SHOWN) : undefined,
    offline_sales: isOwner(actor) ? await countOpenSales(context, storeId) : undefined,
    on_road: can(actor, 'inventory-list') ? await onRoad(context, storeId) : undefined,
    due_this_week: can(actor, 'debt-list') ? await dueThisWeek(context, storeId) : undefined,
    oldest_debts: can(actor, 'debt-list') ? await oldestDebts(context, storeId) : undefined,
    long_shifts: isAllowed(actor, SHIFT_READERS) ? await longOpenShifts(context, storeId) : undefined,
    not_handed_in: can(actor, 'abilities-list') ? await heldByCollectors(context, storeId) : undefined,
    ...(can(actor, 'abilities-list') &&
      !actor.isSalesStaff && {
        open_bank_lines: await countOpenLines(context, storeId),
        stalled_funds: await stalledFunds(context, storeId),
      }),
    ...(can(actor, 'product-update') && (await atReducedVat(context, storeId))),
  };
}
