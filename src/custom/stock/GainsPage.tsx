import type { ReactNode } from 'react';
import { defineList } from '../../schema/define';
import { dateRange, day, money, quantity } from '../../schema/fields';
import { ListPage } from '../../schema/ListPage';
import { SignedMoney } from '../../ui/SignedMoney';
import { documentPath } from '../links/documentPath';
import { movementOf } from './listParts';

const gains = defineList({
  name: 'stock_gains',
  api: { list: '/inventory/gains', export: '/inventory/export-gains' },
  fields: { date: day(), quantity: quantity(), stock_gain: money() },
  columns: [
    'code',
    'date',
    { field: 'movement', sortBy: 'movement', render: movementOf },
    'product_name',
    'quantity',
    {
      field: 'stock_gain',
      sortBy: 'stock_gain',
      render: (row) => <SignedMoney amount={row.stock_gain ?? 0} />,
    },
  ],
  filters: { date: dateRange('thisMonth') },
  totals: [{ field: 'stock_gain', label: 'resources.stock_gains.total' }],
  rowLink: (row) => documentPath(row.document_kind, row.document_id),
});

export function GainsPage(): ReactNode {
  return <ListPage list={gains} back="/warehouse/in-out-balance" />;
}
