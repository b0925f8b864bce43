import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { PAYMENT_METHODS, type PaymentMethod } from '../../../../domain/documents';
import { allOf, ALWAYS, type Condition, filterBy, lookUp, matches, sumOf } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { FlagField } from '../../../http/fields';
import { asStored, defineList, type Filters, IdFilter, Keyword } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { keepVersions } from '../../../http/versions';
import { found } from '../../../messages/refusals';
import { Fund } from './schema';

export const FUND_FILTERS = {
  payment_method: z.enum(PAYMENT_METHODS).optional().meta({ description: 'Every fund of this kind' }),
  fund_id: IdFilter,
};

/** The fund in `column` is among those that the filters choose. */
export function inFunds(
  column: string,
  { payment_method, fund_id }: Filters<typeof FUND_FILTERS>,
): Condition {
  return allOf([
    filterBy(column, fund_id),
    payment_method
      ? sql<SqlBool>`${sql.ref(column)} in (select id from funds where kind = ${payment_method})`
      : ALWAYS,
  ]);
}

export const fundKind = (column: string): RawBuilder<PaymentMethod> => lookUp('funds', 'kind', column);

/** The kind and today's name of the fund in `column`. */
export function fundColumns(column: string) {
  return [
    fundKind(column).as('payment_method'),
    lookUp<string>('funds', 'name', column).as('fund_name'),
  ] as const;
}

export function fundSorting(column: string): Record<'payment_method' | 'fund_name', RawBuilder<unknown>> {
  return { payment_method: fundKind(column), fund_name: lookUp('funds', 'name_sort', column) };
}

/** Of the fund `f`, now or at the end of a day. Older history is never read. */
export function fundBalanceOn(day?: Day): RawBuilder<number> {
  const held = sql<number>`(select ${sumOf('balance')} from cash_balances where fund_id = f.id)`;
  if (day === undefined) return held;
  return sql`(${held} - (select ${sumOf('amount')} from cash_days where store_id = f.store_id and fund_id = f.id and date > ${day}))`;
}

function selectFunds({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('funds as f')
    .selectAll('f')
    .where(inScope(actor, 'f.store_id', storeId));
}

function selectWithBalances(context: Context, storeId?: number) {
  return selectFunds(context, storeId).select(fundBalanceOn().as('balance'));
}

export type FundView = SelectedBy<typeof selectWithBalances>;

/** Tills before accounts, and each kind's default first. */
export function fundsInOrder(context: Context, storeId?: number) {
  return selectFunds(context, storeId)
    .orderBy('f.store_id')
    .orderBy('f.kind', 'desc')
    .orderBy('f.is_default', 'desc')
    .orderBy('f.name_sort');
}

keepVersions('fund', 'funds');

export const funds = defineEntity<FundView>({
  name: 'fund',
  load: async (context, id) =>
    found(await selectWithBalances(context).where('f.id', '=', id).executeTakeFirst()),
  label: (fund) => fund.name,
  facts: (fund) => ({
    ...pick(fund, ['name', 'kind', 'is_default', 'status', 'bank_branch', 'account_number', 'account_name']),
    // People know a bank by its name, not its BIN.
    bank_bin: fund.bank_name,
  }),
});

export const fundList = defineList({
  filters: { name: Keyword, kind: z.enum(PAYMENT_METHODS).optional(), status: FlagField.optional() },
  item: Fund,
  select: (context, { store_id, name, kind, status }) =>
    selectWithBalances(context, store_id)
      .where(matches(name, 'f.search_text', 'f.account_number', sql`lower(f.bank_name)`))
      .where(filterBy('f.kind', kind))
      .where(filterBy('f.status', status)),
  sortable: {
    id: 'f.id',
    name: 'f.name_sort',
    kind: 'f.kind',
    is_default: 'f.is_default',
    status: 'f.status',
    bank_name: 'f.bank_name',
    account_number: 'f.account_number',
    balance: fundBalanceOn(),
  },
  present: asStored,
});
