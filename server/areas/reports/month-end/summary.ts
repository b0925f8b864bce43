import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import type { Dong } from '../../../../domain/money';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { Named, out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { debtsOn, fundBalanceOn, FundOption, fundsInOrder } from '../../money';
import { OnRoadValue, stockGain, valueOnRoad } from '../../warehouse';
import { VAT_FIGURES, VatRates, vatReturn } from '../../tax';
import { salesTotals } from '../sales-report';
import { cashByCategory } from './categories';
import { debtGain } from './debt-gains';
import type { Period } from './period';

export const MonthEnd = z
  .object({
    revenue: out.money,
    total_expenses: out.cost.meta({
      description: 'Cost of sales. Left out without `cost-list`, like each figure made from it',
    }),
    gross_profit: out.cost,
    stock_gain: out.cost,
    debt_gain: out.money.meta({ description: "Write-offs, and suppliers' price adjustments" }),
    other_income: out.money,
    expenses: out.money,
    profit: out.cost.meta({ description: 'Gross profit + stock gain + debt gain + other income − expenses' }),
    categories: z
      .array(
        Named.extend({ store_id: out.id, counts_in_profit: out.flag, income: out.money, expense: out.money }),
      )
      .meta({ description: 'A category whose flag changed comes once for the vouchers posted with each' }),
    debts: z
      .object({ receivable: out.money, payable: out.money })
      .nullable()
      .meta({ description: "At the period's end, net of advances. Null without `debt-list`" }),
    funds: z
      .array(FundOption.extend({ balance: out.money }))
      .nullable()
      .meta({ description: "What each held at the period's end. Null without `abilities-list`" }),
    on_road_value: OnRoadValue,
    ...VAT_FIGURES,
    has_vat: z
      .boolean()
      .meta({ description: 'A store is a company, or the period has VAT from when it was one' }),
    vat_on_purchases: VatRates.meta({ description: 'As booked, with or without an invoice' }),
    vat_balance: out.money.meta({ description: 'VAT on sales less VAT on purchases' }),
  })
  .meta({ id: 'MonthEnd' });
export type MonthEnd = Required<z.input<typeof MonthEnd>>;

/** Each party's debt on the period's last day. Null for a caller who may not see debts. */
export async function closingDebts(
  context: Context,
  { store_id, 'date[endDate]': end }: Period,
): Promise<Record<'receivable' | 'payable', { name: string; debt: Dong }[]> | null> {
  if (!can(context.actor, 'debt-list')) return null;
  return {
    receivable: await debtsOn(context, 'agent', end, store_id),
    payable: await debtsOn(context, 'supplier', end, store_id),
  };
}

async function closingFunds(context: Context, period: Period): Promise<MonthEnd['funds']> {
  if (!can(context.actor, 'abilities-list')) return null;
  const funds = await fundsInOrder(context, period.store_id)
    .select(fundBalanceOn(period['date[endDate]']).as('balance'))
    .execute();
  return funds.filter(({ status, balance }) => status === 1 || balance !== 0);
}

export async function summarise(context: Context, period: Period): Promise<MonthEnd> {
  const debts = await closingDebts(context, period);
  const sales = await salesTotals(context, period);
  const categories = await cashByCategory(context, period);
  const inProfit = categories.filter((category) => category.counts_in_profit);
  const figures = {
    stock_gain: await stockGain(context, period),
    debt_gain: await debtGain(context, period),
    other_income: sumBy(inProfit, (category) => category.income),
    expenses: sumBy(inProfit, (category) => category.expense),
    ...(await vatReturn(context, period)),
  };
  const company = await context.db
    .selectFrom('stores')
    .select('id')
    .where(inScope(context.actor, 'id', period.store_id))
    .where('is_company', '=', 1)
    .executeTakeFirst();
  const rates = [...figures.vat_on_sales, ...figures.vat_on_purchases];
  return {
    ...figures,
    has_vat: company !== undefined || rates.some(({ tax }) => tax !== 0),
    categories,
    funds: await closingFunds(context, period),
    on_road_value: await valueOnRoad(context, period),
    debts: debts && {
      receivable: sumBy(debts.receivable, ({ debt }) => debt),
      payable: sumBy(debts.payable, ({ debt }) => debt),
    },
    revenue: sales.total_sales,
    total_expenses: sales.total_expenses,
    gross_profit: sales.profit,
    profit: sales.profit + figures.stock_gain + figures.debt_gain + figures.other_income - figures.expenses,
    vat_balance: figures.output_vat - sumBy(figures.vat_on_purchases, (rate) => rate.tax),
  };
}
