import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import type { Access } from '../../../providers/access';
import type { QueryOf, Schemas } from '../../../providers/apiTypes';
import { defineList, type ShapeOf } from '../../../schema/define';
import { money, quantity } from '../../../schema/fields';
import type { Filters, List, ListOptions } from '../../../schema/types';
import { StockQuantity } from '../../../ui/StockQuantity';
import { during, listPath } from '../../../editor/links/listPath';
import { MoneyLink } from '../../../editor/links/MoneyLink';
import { SALES_FILTERS, SALES_TOTALS } from './listParts';
import { isOfSeveralStores } from '../../../schema/list/storeColumn';

export type Grouping = Exclude<
  QueryOf<'/sales-report/groups'>['group_by'],
  'category' | 'brand' | 'cashier' | 'store'
>;
type Group = Schemas['SalesGroup'];
type Columns = ListOptions<ShapeOf<'/sales-report/groups'>>['columns'];

/** The filter that narrows a list to one group. */
const FILTER_OF: Record<Grouping, (group: Group) => Filters> = {
  day: ({ date }) => during(date, date),
  product: ({ id }) => ({ product_id: id }),
  agent: ({ id }) => ({ agency_id: id }),
  sales: ({ id }) => ({ sales_id: id }),
};

function GroupName({ grouping, group }: { grouping: Grouping; group: Group }): ReactNode {
  const translate = useTranslate();
  if (group.date) return formatDay(group.date);
  return group.name ?? translate(`sales_groups.${grouping}.none`);
}

const QUANTITY: Columns = [
  {
    field: 'quantity',
    render: ({ quantity: sold, unit, ...units }) =>
      unit && <StockQuantity quantity={sold} product={{ ...units, unit }} />,
  },
];

/** The report by one kind of group. `filters` are those in force, which each group's links carry along. */
export function groupList(grouping: Grouping, filters: Filters, { can }: Access): List {
  const isByProduct = grouping === 'product';
  const narrowed = (group: Group): Filters => ({
    ...filters,
    ...FILTER_OF[grouping](group),
    ...(isOfSeveralStores(group) && { in_all_stores: 1 }),
  });
  const receiptsOf = (group: Group): string | false =>
    can('abilities-list') && group.collected !== 0 && listPath('/sales-report/collections', narrowed(group));
  const ordersOf = (group: Group): string | false =>
    can('order-list') &&
    group.order_count !== 0 &&
    listPath('/orders', {
      ...narrowed(group),
      status: 'approved',
      standing_on: narrowed(group)['date[endDate]'] || null,
    });
  const orders: Columns = [
    {
      field: 'order_count',
      label: 'fields.order_count',
      render: (group) => <MoneyLink amount={group.order_count} to={ordersOf(group)} />,
    },
  ];
  const collected: Columns = [
    { field: 'collected', render: (group) => <MoneyLink amount={group.collected} to={receiptsOf(group)} /> },
  ];

  return defineList({
    name: 'sales_report',
    texts: `sales_groups.${grouping}`,
    api: { list: '/sales-report/groups', export: '/sales-report/export-groups' },
    fields: {
      quantity: quantity(),
      order_count: quantity(),
      total_sales: money({ label: 'resources.sales_report.fields.total_sales_no_vat' }),
      total_vat: money(),
      total_expenses: money(),
      profit: money(),
      collected: money({ label: 'fields.collected' }),
    },
    columns: [
      {
        name: 'group',
        label: `sales_groups.${grouping}.column`,
        sortBy: grouping === 'day' ? 'date' : 'name',
        render: (group) => <GroupName {...{ grouping, group }} />,
      },
      ...(isByProduct ? QUANTITY : orders),
      'total_sales',
      'total_expenses',
      'profit',
      'total_vat',
      ...(isByProduct ? [] : collected),
    ],
    filters: SALES_FILTERS,
    fixed: {
      group_by: grouping,
      sort_by: grouping === 'day' ? 'date' : 'total_sales',
      sort_direction: 'desc',
    },
    totals: [
      ...SALES_TOTALS,
      ...(isByProduct ? [] : [{ field: 'collected', label: 'fields.collected' } as const]),
    ],
    rowLink: (group) => listPath('/sales-report', narrowed(group)),
  });
}
