import type { ReactNode } from 'react';
import { formatQuantity } from '../../../domain/quantity';
import { DataList } from '../../schema/DataList';
import { defineList } from '../../schema/define';
import { choice, day, flag, money, quantity, search } from '../../schema/fields';
import { DOCUMENT_STATUS_CHOICES } from '../../ui/choices';
import { documentPath } from '../links/documentPath';

const purchases = defineList({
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
    'receipt_code',
    'date',
    { name: 'order_code', render: ({ order }) => order?.order_code },
    {
      name: 'ordered',
      align: 'right',
      render: ({ order }) => order?.detail && formatQuantity(order.detail.quantity),
    },
    'quantity',
    'unit',
    'unit_price',
    'sub_total',
    'status',
  ],
  filters: { product_name: search(), delivering: flag() },
  totals: [{ field: 'sub_total', label: 'resources.purchases.total' }],
  rowLink: (line) => documentPath('stock_in', line.document_id),
});

export function PurchaseHistory({ record }: { record: { id: number } }): ReactNode {
  return <DataList list={purchases} filter={{ supplier_id: record.id }} />;
}
