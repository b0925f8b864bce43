import type { z } from 'zod';
import { byId } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import { COST_GROUPS, FIRST_TAX_YEAR, yearOf } from '../../../../domain/household-tax';
import { methodOf, mustUseProfit, type Period, standingOn } from '../../../../domain/tax-standing';
import type { Context } from '../../../http/context';
import { type SheetLayout, type SheetSource, sheetSource } from '../../../http/workbook';
import { found } from '../../../messages/refusals';
import { label } from '../../../messages/translate';
import { daysAsHousehold, householdOf, type Taxpayer, taxpayersInScope } from '../taxpayers';
import { amountOf, taxOfPeriod, totalsOf } from './figures';
import { historyOf } from './methods';
import type { HouseholdTax, Standing } from './schema';

type Report = z.input<typeof HouseholdTax>;

export async function householdTax(context: Context, taxpayer: Taxpayer, asked: Period): Promise<Report> {
  const period = daysAsHousehold(taxpayer, asked);
  const year = yearOf(period.end);
  const history = await historyOf(context.db, taxpayer, period.end);
  const { parts, bonuses, counted, unproven } = await taxOfPeriod(context, taxpayer, history, period);
  const stores = byId(taxpayer.stores);
  return {
    ...taxpayer,
    ...period,
    ...totalsOf(parts),
    bonuses,
    method: methodOf(history, year),
    must_use_profit: mustUseProfit(history, year),
    parts: parts.map((part) => ({ ...part, store_name: found(stores.get(part.store_id)).name })),
    counted_costs: COST_GROUPS.map((group) => ({
      group,
      amount: amountOf(counted.filter((cost) => cost.group === group)),
    })).filter(({ amount }) => amount !== 0),
    unproven_costs: unproven,
  };
}

/** Of each household in the caller's scope, at the end of a day. One that has become a company must be asked for. */
export async function standings(
  context: Context,
  on: Day,
  storeId?: number,
): Promise<z.input<typeof Standing>[]> {
  const { db } = context;
  const shown = [];
  for (const present of yearOf(on) < FIRST_TAX_YEAR ? [] : await taxpayersInScope(context, storeId)) {
    const taxpayer = await householdOf(db, present);
    if (!taxpayer || (taxpayer.until && storeId === undefined)) continue;
    const day = taxpayer.until && taxpayer.until < on ? taxpayer.until : on;
    const invoicing = await db
      .selectFrom('stores')
      .select('id')
      .where('id', 'in', taxpayer.storeIds)
      .where('invoice_username', 'is not', null)
      .executeTakeFirst();
    const standing = standingOn(await historyOf(db, taxpayer, day), day);
    shown.push({ ...taxpayer, ...standing, ...(invoicing && { e_invoices_due_on: null }) });
  }
  return shown;
}

type PartRow = Omit<Report['parts'][number], 'store_id' | 'store_name' | 'activity'> &
  Partial<Report['parts'][number]>;

const TAX_SHEET: SheetLayout<PartRow> = {
  title: 'household_tax',
  columns: [
    ['store', 'text', ({ store_name }, language) => store_name ?? label(language, 'total')],
    ['tax_activity', 'choice', ({ activity }) => activity && `activity_${activity}`],
    ['revenue', 'money'],
    ['allowance', 'money'],
    ['household_vat', 'money', 'vat'],
    ['income_relief', 'money'],
    ['income_tax', 'money'],
  ],
};

const COST_SHEET: SheetLayout<Report['counted_costs'][number]> = {
  title: 'counted_costs',
  columns: [
    ['tax_group', 'choice', ({ group }) => `group_${group}`],
    ['amount', 'money'],
  ],
};

const UNPROVEN_SHEET: SheetLayout<Report['unproven_costs'][number]> = {
  title: 'unproven_costs',
  columns: [
    ['code', 'text'],
    ['date', 'day'],
    ['seller_name', 'text'],
    ['reason', 'choice'],
    ['amount', 'money'],
  ],
};

/** A period's tax by location and activity, and under the profit method its costs. */
export async function householdSheets(
  context: Context,
  taxpayer: Taxpayer,
  period: Period,
): Promise<SheetSource[]> {
  const { actor } = context;
  const { parts, method, counted_costs, unproven_costs } = await householdTax(context, taxpayer, period);
  const costs = [
    sheetSource(actor, COST_SHEET, () => [counted_costs]),
    sheetSource(actor, UNPROVEN_SHEET, () => [unproven_costs]),
  ];
  return [
    sheetSource(actor, TAX_SHEET, () => [[...parts, totalsOf(parts)]]),
    ...(method === 'profit' ? costs : []),
  ];
}
