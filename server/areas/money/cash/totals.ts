import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { negate } from '../../../../domain/arithmetic';
import type { PaymentMethod } from '../../../../domain/documents';
import { allOf, type Condition, filterBy, sumOf, within } from '../../../db/expressions';
import type { CashFlow } from '../../../db/tables/ledgers';
import type { Context } from '../../../http/context';
import { DateFilters, type Filters, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { FUND_FILTERS, inFunds } from '../funds';

export const CASH_FILTERS = { ...FUND_FILTERS, ...DateFilters };
type FundFilters = Filters<typeof CASH_FILTERS>;

export const CASH_FIGURES = {
  openning_balance: out.money.meta({ description: 'With any opening cash that is dated in the range' }),
  total_revenue: out.money,
  total_expense: out.money,
  ending_balance: out.money,
  funds: z
    .object({ cash: out.money, banking: out.money })
    .meta({ description: 'What the funds of each kind hold now, whatever the filters' }),
};

export function ofFunds({ actor }: Context, filters: FundFilters): Condition {
  return allOf([inScope(actor, 'store_id', filters.store_id), inFunds('fund_id', filters)]);
}

/** Today's balance less the days since the range began, so that older history is never read. */
export function broughtForward(context: Context, filters: FundFilters): RawBuilder<number> {
  const { start } = rangeOf(filters);
  if (start === undefined) return sql`0`;
  const funds = ofFunds(context, filters);
  return sql`((select ${sumOf('balance')} from cash_balances where ${funds}) - (select ${sumOf('amount')} from cash_days where ${funds} and date >= ${start}))`;
}

/** A move counts only where it enters or leaves the funds that are chosen. */
function flowing(filters: FundFilters, flow: CashFlow, side: 'in' | 'out'): RawBuilder<number> {
  const flows: CashFlow[] = [flow];
  if (filters.payment_method || filters.fund_id !== undefined) flows.push(`moved_${side}`);
  if (filters.fund_id !== undefined) flows.push(`shifted_${side}`);
  return sumOf('amount', sql<SqlBool>`flow in (${sql.join(flows)})`);
}

export function cashByDay(context: Context, filters: FundFilters) {
  return context.db
    .selectFrom('cash_days')
    .select(['date', flowing(filters, 'revenue', 'in').as('total_revenue')])
    .select(sql<number>`-${flowing(filters, 'expense', 'out')}`.as('total_expense'))
    .where(ofFunds(context, filters))
    .where(within('date', rangeOf(filters)))
    .groupBy('date')
    .execute();
}

export async function cashTotals(
  context: Context,
  filters: FundFilters,
): Promise<z.input<z.ZodObject<typeof CASH_FIGURES>>> {
  const fund = (payment_method: PaymentMethod) =>
    sql<number>`(select ${sumOf('balance')} from cash_balances where ${ofFunds(context, { store_id: filters.store_id, payment_method })})`;
  const { before, entered, revenue, expense, cash, banking } = await context.db
    .selectFrom('cash_days')
    .select([
      broughtForward(context, filters).as('before'),
      sumOf('amount', filterBy('flow', 'opening')).as('entered'),
      flowing(filters, 'revenue', 'in').as('revenue'),
      flowing(filters, 'expense', 'out').as('expense'),
    ])
    .select([fund('cash').as('cash'), fund('banking').as('banking')])
    .where(ofFunds(context, filters))
    .where(within('date', rangeOf(filters)))
    .executeTakeFirstOrThrow();
  const opening = before + entered;
  return {
    openning_balance: opening,
    total_revenue: revenue,
    total_expense: negate(expense),
    ending_balance: opening + revenue + expense,
    funds: { cash, banking },
  };
}
