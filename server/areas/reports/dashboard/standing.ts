import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { previousPeriod, soFar } from '../../../../domain/comparison';
import { addDays, type Day, today } from '../../../../domain/dates';
import { sumOf } from '../../../db/expressions';
import type { Selection } from '../../../db/types';
import { can } from '../../../http/access';
import { during, SPAN_FIELDS } from '../../../http/comparison';
import type { Context } from '../../../http/context';
import { sorted } from '../../../http/list';
import { Named, out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { withUnits } from '../../catalogue';
import { fundBalanceOn, FundOption, fundsInOrder } from '../../money';
import { DEAD_STOCK_FIGURES, DeadStockRow, deadStockTotals, selectDeadStock } from '../../warehouse';
import { SalesGroup, salesGroups } from '../sales-report';

// Where the business stands. A balance is set against the same day of the month before.

const SHOWN = 5;
const BEST_SELLER_DAYS = 30;

const monthAgo = (): Day => previousPeriod(soFar('month'), 'month').end;
const ComparedOn = out.day.meta({ description: 'The day at whose end the previous figures are taken' });

export const Cash = z.object({
  compared_on: ComparedOn,
  funds: z.array(FundOption.extend({ balance: out.money, previous: out.money })),
});

export async function cashByFund(context: Context, storeId?: number): Promise<z.input<typeof Cash>> {
  const compared_on = monthAgo();
  const funds = await fundsInOrder(context, storeId)
    .select([fundBalanceOn().as('balance'), fundBalanceOn(compared_on).as('previous')])
    .execute();
  return { compared_on, funds: funds.filter(({ balance, previous }) => balance !== 0 || previous !== 0) };
}

export const Receivables = z.object({
  compared_on: ComparedOn,
  debt: out.money.meta({ description: 'Net of advances' }),
  previous: out.money,
  largest: z.array(Named.extend({ store_count: out.count, debt: out.money, previous: out.money })),
});

export async function receivables(
  { db, actor }: Context,
  storeId?: number,
): Promise<z.input<typeof Receivables>> {
  const compared_on = monthAgo();
  const since = sql`(select ${sumOf('amount')} from debt_entries where party_id = p.id and date > ${compared_on})`;
  const contacts = db
    .selectFrom('debt_balances as b')
    .innerJoin('parties as p', 'p.id', 'b.party_id')
    .select([
      sql<number>`min(p.id)`.as('id'),
      sql<string>`min(p.name)`.as('name'),
      sql<number>`count(*)`.as('store_count'),
    ])
    .select([sumOf('b.debt').as('debt'), sumOf(sql`b.debt - ${since}`).as('previous')])
    .where(inScope(actor, 'p.store_id', storeId))
    .where('p.kind', '=', 'agent')
    .groupBy('p.contact_id');
  const rows = await db
    .selectFrom(contacts.as('c'))
    .selectAll()
    .select([
      sql<number>`sum(debt) over ()`.as('all_debt'),
      sql<number>`sum(previous) over ()`.as('all_previous'),
    ])
    .orderBy('debt', 'desc')
    .orderBy('id')
    .limit(SHOWN)
    .execute();
  const { all_debt = 0, all_previous = 0 } = rows[0] ?? {};
  return {
    compared_on,
    debt: all_debt,
    previous: all_previous,
    largest: rows.filter(({ debt }) => debt > 0),
  };
}

export const BestSellers = z.object({ ...SPAN_FIELDS, products: z.array(SalesGroup) });

/** Over a rolling period, which a new month does not empty. */
export async function bestSellers(context: Context, store_id?: number): Promise<z.input<typeof BestSellers>> {
  const span = { start: addDays(today(), 1 - BEST_SELLER_DAYS), end: today() };
  const filters = { store_id, ...during(span), group_by: 'product', compare: 1 } as const;
  const sold = salesGroups.select(context, filters) as Selection<
    Parameters<typeof salesGroups.present>[1][number]
  >;
  const rows = await sorted(context, sold.where(sql<SqlBool>`g.id > 0 and g.total_sales > 0`), salesGroups, {
    sort_by: 'total_sales',
    sort_direction: 'desc',
  })
    .limit(SHOWN)
    .execute();
  return { ...span, products: await salesGroups.present(context, rows, filters) };
}

export const DeadStock = z.object({
  compared_on: ComparedOn,
  ...DEAD_STOCK_FIGURES,
  previous: z.object(DEAD_STOCK_FIGURES),
  products: z
    .array(DeadStockRow)
    .meta({ description: 'The most valuable, or without `cost-list` the most plentiful' }),
});

export async function deadStock(context: Context, storeId?: number): Promise<z.input<typeof DeadStock>> {
  const compared_on = monthAgo();
  const rows = await selectDeadStock(context, storeId)
    .select([sql<number>`count(*) over ()`.as('count'), sql<number>`sum(b.value) over ()`.as('all_value')])
    .orderBy(can(context.actor, 'cost-list') ? 'b.value' : 'b.quantity', 'desc')
    .orderBy('p.id')
    .limit(SHOWN)
    .execute();
  return {
    compared_on,
    count: rows[0]?.count ?? 0,
    stock_value: rows[0]?.all_value ?? 0,
    previous: await deadStockTotals(selectDeadStock(context, storeId, compared_on), compared_on),
    products: await withUnits(context, rows, ({ id }) => id),
  };
}
