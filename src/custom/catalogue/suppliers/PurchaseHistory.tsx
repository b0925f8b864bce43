import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { DataList } from '../../../schema/DataList';
import { defineList, hidden } from '../../../schema/define';
import { choice, day, flag, money, quantity, search } from '../../../schema/fields';
import { withStore } from '../../../schema/list/storeColumn';
import { DOCUMENT_STATUS_CHOICES } from '../../../ui/choices';
import { useShowsSeveralStores } from '../../../ui/shownStore';
import { documentPath } from '../../../kinds';

function withUnit({ quantity: amount, unit }: { quantity: number; unit: string }): string {
  return `${formatQuantity(amount)}\u00a0${unit}`;
}

function BoughtFor({ order }: { order: NonNullable<Schemas['PurchasedLineRow']['order']> }): ReactNode {
  const translate = useTranslate();
  return (
    <>
      {order.order_code}
      {order.detail && (
        <Typography variant="caption" color="textSecondary" noWrap sx={{ display: 'block' }}>
          {translate('resources.purchases.ordered', { quantity: withUnit(order.detail) })}
        </Typography>
      )}
    </>
  );
}

export const purchases = defineList({
  name: 'purchases',
  api: { list: '/receipt/lines-by-supplier', export: '/receipt/export-by-supplier' },
  fields: {
    date: day(),
    quantity: quantity(),
    unit_price: money(),
    sub_total: money(),
    status: choice(DOCUMENT_STATUS_CHOICES),
  },
  columns: [
    'inventory_name',
    { field: 'receipt_code', render: (line) => withStore(line.receipt_code, line) },
    'date',
    { name: 'order_code', render: ({ order }) => order && <BoughtFor order={order} /> },
    { field: 'quantity', render: withUnit },
    'unit_price',
    hidden('sub_total'),
    'status',
  ],
  filters: { product_name: search(), delivering: flag() },
  totals: [{ field: 'sub_total', label: 'resources.purchases.total' }],
  rowLink: (line) => documentPath('stock_in', line.document_id),
});

export function PurchaseHistory({ record }: { record: { id: number } }): ReactNode {
  const across = useShowsSeveralStores() && { in_all_stores: 1 };
  return <DataList list={purchases} filter={{ supplier_id: record.id, ...across }} />;
}
