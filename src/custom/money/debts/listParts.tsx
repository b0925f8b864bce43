import type { ReactNode } from 'react';
import { addDays, today } from '../../../../domain/dates';
import { AGE_BANDS } from '../../../../domain/settlement';
import { useAccess } from '../../../providers/access';
import type { ShapeOf } from '../../../schema/define';
import { isOfficeStaff } from '../../../schema/fieldRules';
import { day, flag, money, phone, search } from '../../../schema/fields';
import { isOfSeveralStores, withStore } from '../../../schema/list/storeColumn';
import type { Column, Total } from '../../../schema/types';
import { during, listPath } from '../../../editor/links/listPath';
import { MoneyLink } from '../../../editor/links/MoneyLink';
import type { PartyField } from '../../../editor/useParty';
import { STATEMENT_PATH, statementPath } from '../parties/statementPath';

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
};

export const DEBT_FILTERS = {
  keyword: search({ label: 'debts.search' }),
  has_debt: flag({ label: 'debts.has_debt' }),
};

export const NAME_COLUMN = {
  field: 'name' as const,
  render: (party: Shape['row']) => withStore(party.name, party),
};

function StatementLink({ row, amount, to }: { row: Shape['row']; amount: number; to: string }): ReactNode {
  return <MoneyLink amount={amount} to={isOfficeStaff(useAccess()) && !isOfSeveralStores(row) && to} />;
}

/** The debt and its ageing, each leading to its entries in the statement. An empty band stays blank, so that old debt stands out. */
export function debtColumns(
  field: PartyField,
): Column<Shape & { sort: 'debt' | (typeof AGE_BANDS)[number]['name'] }>[] {
  const debt = {
    field: 'debt' as const,
    render: (row: Shape['row']) => (
      <StatementLink
        row={row}
        amount={row.debt}
        to={statementPath({ [field]: row.id }, row.oldest_debt_date)}
      />
    ),
  };
  const bands = AGE_BANDS.map(({ name, from, to }) => ({
    field: name,
    label: `debts.${name}`,
    align: 'right' as const,
    render(row: Shape['row']) {
      const days = during(
        to === null ? row.oldest_debt_date : addDays(today(), -to),
        addDays(today(), -from),
      );
      return row[name] === 0 ? null : (
        <StatementLink
          row={row}
          amount={row[name]}
          to={listPath(STATEMENT_PATH, { [field]: row.id, ...days, unpaid: 1 })}
        />
      );
    },
  }));
  return [debt, ...bands];
}

/** The bands, less the advances, come to the total. Sales staff get the total alone, which fits a phone. */
export function debtTotals(texts: string): Total<Shape>[] {
  return [
    { field: 'total_debt', label: `${texts}.total`, tone: 'primary' },
    ...AGE_BANDS.map(({ name }): Total<Shape> => ({
      field: name,
      label: `debts.${name}`,
      visible: isOfficeStaff,
    })),
    { field: 'total_advances', label: `${texts}.advances`, visible: isOfficeStaff },
  ];
}
