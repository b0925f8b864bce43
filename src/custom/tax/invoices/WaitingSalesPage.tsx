import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { documentPath } from '../../../kinds';
import { defineList } from '../../../schema/define';
import { instant, money } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';

function Explanation(): ReactNode {
  return (
    <Alert severity="info" role="note" sx={{ mb: 2 }}>
      {useTranslate()('invoices.waiting')}
    </Alert>
  );
}

const waitingSales = defineList({
  name: 'waiting_sales',
  api: { list: '/viettel-invoices/waiting', export: '/viettel-invoices/waiting/export' },
  fields: { sold_at: instant(), total: money() },
  columns: ['order_code', 'sold_at', STORE_COLUMN, 'total', { field: 'reason', sortBy: false }],
  totals: [{ field: 'total', label: 'fields.total', tone: 'primary' }],
  rowLink: ({ id }) => documentPath('order', id),
  Summary: Explanation,
});

export function WaitingSalesPage(): ReactNode {
  return <ListPage list={waitingSales} back="/invoices" />;
}
