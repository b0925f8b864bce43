import type { Generated } from 'kysely';
import type { Day } from '../../../../domain/dates';
import { lastOfYear, type TaxMethod } from '../../../../domain/household-tax';
import { methodOf, type TaxHistory } from '../../../../domain/tax-standing';
import type { Db } from '../../../db/types';
import { recordChanges } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { querySheet } from '../../../http/query-sheet';
import { lockStore } from '../../../http/scope';
import { loadTaxRules } from '../rules';
import { type Taxpayer, taxpayerOf } from '../taxpayers';
import { revenueByMonth } from './revenue';

declare module '../../../db/types' {
  interface Tables {
    tax_methods: { id: Generated<number>; store_id: number; year: number; method: TaxMethod };
  }
}

/** With its revenue up to `end`. Where its stores disagree on a year's method, as after a join, the newest choice counts. */
export async function historyOf(db: Db, taxpayer: Taxpayer, end: Day): Promise<TaxHistory> {
  const choices = await db
    .selectFrom('tax_methods')
    .select(['year', 'method'])
    .where('store_id', 'in', taxpayer.storeIds)
    .orderBy('id')
    .execute();
  return {
    rules: await loadTaxRules(db),
    months: await revenueByMonth(db, taxpayer, end),
    chosen: new Map(choices.map(({ year, method }) => [year, method])),
  };
}

export async function chooseMethod(
  context: Context,
  { store_id, year, method }: { store_id?: number; year: number; method: TaxMethod },
): Promise<void> {
  const { db } = context;
  const taxpayer = await taxpayerOf(context, (await lockStore(context, store_id)).id);
  const { stores, storeIds } = taxpayer;
  const former = methodOf(await historyOf(db, taxpayer, lastOfYear(year)), year);
  await db.deleteFrom('tax_methods').where('store_id', 'in', storeIds).where('year', '=', year).execute();
  await db
    .insertInto('tax_methods')
    .values(storeIds.map((id) => ({ store_id: id, year, method })))
    .execute();
  await recordChanges(
    context,
    stores.map(({ id, name }) => ({
      entity: 'store',
      id,
      storeId: id,
      label: `${name} · ${year}`,
      action: 'changed',
      before: { tax_method: `${former}_method` },
      after: { tax_method: `${method}_method` },
    })),
  );
}

export const methodSheet = querySheet(
  (db: Db, storeId: number) =>
    db.selectFrom('tax_methods').select(['year', 'method']).where('store_id', '=', storeId).orderBy('year'),
  {
    title: 'tax_method',
    columns: [
      ['year', 'number'],
      ['tax_method', 'choice', ({ method }) => `${method}_method`],
    ],
  },
);
