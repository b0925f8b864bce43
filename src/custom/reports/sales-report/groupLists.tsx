import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { countsCollected, countsOrders, GROUP_LABELS, type Grouping } from '../../../../domain/sales-groups';
import type { Access } from '../../../providers/access';
import { defineList, hidden, type ShapeOf } from '../../../schema/define';
import { money, quantity } from '../../../schema/fields';
import type { Filters, List, ListOptions } from '../../../schema/types';
import { Change } from '../../../ui/charts/Change';
import { StockQuantity } from '../../../ui/StockQuantity';
import { listPath } from '../../../editor/links/listPath';
import { MoneyLink } from '../../../editor/links/MoneyLink';
import { type Group, nameOfGroup, narrowedTo, rowsOfGroup } from './groups';
import { MARGIN_COLUMN, SALES_FILTERS, SALES_TOTALS } from './listParts';
import { SalesChart } from './SalesChart';

type Columns = ListOptions<ShapeOf<'/sales-report/groups'>>['columns'];

function GroupName({ grouping, group }: { grouping: Grouping; group: Group }): ReactNode {
  return nameOfGroup(grouping, group, useTranslate());
}

const COMPARISON: Columns = [
  {
    field: 'change_percent',
    align: 'right',
    render: ({ total_sales, previous_sales }) =>
      previous_sales === undefined ? null : <Change value={total_sales} previous={previous_sales} />,
  },
  { field: 'previous_sales', hidden: true },
];

const QUANTITY: Columns = [
  {
    field: 'quantity',
    render: ({ quantity: sold, unit, ...units }) =>
      unit && <StockQuantity quantity={sold} product={{ ...units, unit }} />,
  },
];

/** The report by one kind of group. `filters` are those in force, which each group's links carry along. */
export function groupList(grouping: Grouping, filters: Filters, { can }: Access): List {
  const narrowed = (group: Group): Filters => narrowedTo(grouping, group, filters);
  const isCompared = grouping !== 'day' && Boolean(filters['date[startDate]']);
  const receiptsOf = (group: Group): string | false =>
    can('abilities-list') && group.collected !== 0 && listPath('/sales-report/collections', narrowed(group));
  const ordersOf = (group: Group): string | false =>
    can('order-list') &&
    grouping !== 'cashier' &&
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
      previous_sales: money(),
      total_vat: money(),
      total_expenses: money(),
      profit: money({ label: 'fields.gross_profit' }),
      collected: money({ label: 'fields.collected' }),
    },
    columns: [
      {
        name: 'group',
        label: `fields.${GROUP_LABELS[grouping][0]}`,
        sortBy: grouping === 'day' ? 'date' : 'name',
        render: (group) => <GroupName {...{ grouping, group }} />,
      },
      ...(grouping === 'product' ? QUANTITY : []),
      ...(countsOrders(grouping) ? orders : []),
      'total_sales',
      ...(isCompared ? COMPARISON : []),
      'total_expenses',
      'profit',
      MARGIN_COLUMN,
      hidden('total_vat'),
      ...(countsCollected(grouping) ? collected : []),
    ],
    filters: SALES_FILTERS,
    fixed: {
      group_by: grouping,
      compare: 1,
      sort_by: grouping === 'day' ? 'date' : 'total_sales',
      sort_direction: 'desc',
    },
    totals: [
      ...SALES_TOTALS,
      ...(countsCollected(grouping)
        ? [{ field: 'collected', label: 'fields.collected', good: 'up' } as const]
        : []),
    ],
    Chart: SalesChart,
    rowLink: (group) => rowsOfGroup(grouping, group, filters),
  });
}
