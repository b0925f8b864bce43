import type { ReactNode } from 'react';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { pathIfOpen, recordPath } from '../../../records';
import { RowsBlock } from '../../../schema/activity/blocks';
import { defineList } from '../../../schema/define';
import { day, money, quantity, search } from '../../../schema/fields';
import { Change } from '../../../ui/charts/Change';
import { StockQuantity, stockText } from '../../../ui/StockQuantity';

type Supply = Schemas['Supply'];

function lastPriceOf({ last_price, last_unit }: Supply): ReactNode {
  return last_price !== null && `${formatMoney(last_price)} / ${last_unit}`;
}

function changeOf({ last_price: value, previous_price: previous }: Supply): ReactNode {
  return value !== null && previous !== null && <Change {...{ value, previous }} good="down" />;
}

export const supplies = defineList({
  name: 'supplies',
  api: { list: '/supplies', export: '/supplies/export' },
  fields: {
    quantity: quantity(),
    sub_total: money(),
    last_date: day(),
    last_price: money(),
    previous_price: money(),
  },
  columns: [
    'product_name',
    { field: 'quantity', render: (row) => <StockQuantity quantity={row.quantity} product={row} /> },
    'sub_total',
    'last_date',
    { field: 'previous_price', sortBy: false },
    { field: 'last_price', sortBy: false, render: lastPriceOf },
    { name: 'difference', align: 'right', render: changeOf },
  ],
  filters: { name: search({ label: 'resources.products.search' }) },
  fixed: { sort_by: 'sub_total', sort_direction: 'desc' },
  rowLink: (row) =>
    recordPath('supplier_id', row.supplier_id, 'purchases', { product_name: row.product_code }),
});

/** A supplier's main products, or a product's main suppliers. */
export function MainSupplies({ of, id }: { of: 'supplier_id' | 'product_id'; id: number }): ReactNode {
  const access = useAccess();
  const { data } = useApiQuery('/supplies', {
    query: { [of]: id, sort_by: 'sub_total', sort_direction: 'desc', per_page: 5 },
    enabled: access.can('supplier-list') || access.can('inventory-list'),
  });
  const isSupplier = of === 'supplier_id';
  const other = isSupplier ? 'product_id' : 'supplier_id';
  const rows = data?.data.map((row) => ({
    title: isSupplier ? row.product_name : row.supplier_name,
    caption: `${stockText(row.quantity, row)} · ${formatDay(row.last_date)}`,
    value: lastPriceOf(row),
    note: changeOf(row),
    to: pathIfOpen(access, other, row[other]),
  }));
  return (
    <RowsBlock
      title={isSupplier ? 'activity.supplied' : 'activity.suppliers'}
      to={isSupplier && recordPath(of, id, 'products')}
      rows={rows}
    />
  );
}
