import type { ReactNode } from 'react';
import { percentOf } from '../../../../domain/comparison';
import { daysOfBand, DUE_BANDS } from '../../../../domain/due-dates';
import { AGE_BANDS } from '../../../../domain/settlement';
import { useAccess, type Access } from '../../../providers/access';
import type { ShapeOf } from '../../../schema/define';
import { isOfficeStaff } from '../../../schema/fieldRules';
import { day, flag, money, phone, search } from '../../../schema/fields';
import { isOfSeveralStores, withStore } from '../../../schema/list/storeColumn';
import type { Column, Total } from '../../../schema/types';
import { during, listPath } from '../../../editor/links/listPath';
import { MoneyLink } from '../../../editor/links/MoneyLink';
import type { PartyField } from '../../../editor/useParty';
import { duesPath } from '../dues/paths';
import { STATEMENT_PATH, statementOf } from '../parties/statementPath';

/** Both debt reports have this shape. */
type Shape = ShapeOf<'/agency/debt-report' | '/supplier/debt-report'>;

export const DEBT_FIELDS = {
  phone: phone(),
  debt: money(),
  credit_limit: money(),
  order_details_sum_sub_total: money(),
  receipt_detail_sum_sub_total: money(),
  ability_sum_value: money(),
  ability_max_date: day(),
  oldest_debt_date: day({ label: 'debts.oldest' }),
  oldest_due_date: day({ feature: 'due_dates' }),
};

export const DEBT_FILTERS = {
  keyword: search({ label: 'debts.search' }),
  has_debt: flag({ label: 'debts.has_debt' }),
  is_overdue: flag({ label: 'dues.only_overdue', feature: 'due_dates' }),
};

export const NAME_COLUMN = {
  field: 'name' as const,
  render: (party: Shape['row']) => withStore(party.name, party),
};

function StatementLink({ row, amount, to }: { row: Shape['row']; amount: number; to: string }): ReactNode {
  return <MoneyLink amount={amount} to={isOfficeStaff(useAccess()) && !isOfSeveralStores(row) && to} />;
}

type Band = (typeof AGE_BANDS | typeof DUE_BANDS)[number];

/** An empty band stays blank, so that old debt stands out. */
function bandColumn({ name }: Band, linkOf: (row: Shape['row']) => string) {
  return {
    field: name,
    label: `fields.${name}`,
    align: 'right' as const,
    render: (row: Shape['row']) =>
      row[name] === 0 ? null : <StatementLink row={row} amount={row[name]} to={linkOf(row)} />,
  };
}

/** The debt and its ageing, each leading to its documents. With due dates, the ageing by date is off until chosen. */
export function debtColumns(
  field: PartyField,
  { has, isSalesStaff }: Access,
): Column<Shape & { sort: 'debt' | 'oldest_due_date' | Band['name'] }>[] {
  const debt = {
    field: 'debt' as const,
    render: (row: Shape['row']) => (
      <MoneyLink amount={row.debt} to={!isOfSeveralStores(row) && statementOf(field, row, isSalesStaff)} />
    ),
  };
  const byDueDate = DUE_BANDS.map((band) => ({
    ...bandColumn(band, (row) => duesPath(field, daysOfBand(band), { [field]: row.id })),
    ...(band.name.startsWith('overdue_') && { label: `dues.columns.${band.name}` }),
    feature: 'due_dates' as const,
    hidden: isSalesStaff && band.name.startsWith('overdue_'),
  }));
  const byDate = AGE_BANDS.map((band) => ({
    ...bandColumn(band, (row) => {
      const { start = row.oldest_debt_date, end } = daysOfBand(band);
      return listPath(STATEMENT_PATH, { [field]: row.id, ...during(start, end), unpaid: 1 });
    }),
    hidden: has('due_dates'),
  }));
  return [debt, ...byDueDate, { field: 'oldest_due_date', hidden: true }, ...byDate];
}

/** The bands, less the advances, come to the total. Sales staff get only what fits a phone. */
export function debtTotals(texts: string, { has }: Access): Total<Shape>[] {
  const bands = (has('due_dates') ? DUE_BANDS : AGE_BANDS).map(({ name }): Total<Shape> => ({
    field: name,
    label: `fields.${name}`,
    share: (reply) => percentOf(reply[name], reply.total_debt + reply.total_advances),
    ...(name === 'overdue' ? { tone: 'error' } : { visible: isOfficeStaff }),
  }));
  const total: Total<Shape> = { field: 'total_debt', label: `${texts}.total`, tone: 'primary' };
  const advances: Total<Shape> = {
    field: 'total_advances',
    label: `${texts}.advances`,
    visible: isOfficeStaff,
  };
  return has('due_dates') ? [total, advances, ...bands] : [total, ...bands, advances];
}
