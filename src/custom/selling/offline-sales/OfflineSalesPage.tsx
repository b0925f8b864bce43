import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { DEPARTURES, LISTED_STATUSES } from '../../../../domain/counter';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList, hidden } from '../../../schema/define';
import { choice, dateRange, instant, money } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { choicesOf } from '../../../ui/choices';
import { documentPath } from '../../../kinds';
import { ReviewAll, SaleActions, SaleDialogs } from './actions';

const STATUS_CHOICES = choicesOf('fields', LISTED_STATUSES, {
  held: 'error',
  to_review: 'warning',
  reviewed: 'success',
  dismissed: 'secondary',
});

function findingsOf({ findings, reason }: Schemas['OfflineSaleRow']): ReactNode {
  return (
    <Stack spacing={0.25} sx={{ whiteSpace: 'normal', minWidth: { sm: 260 }, py: 0.5 }}>
      {findings.map(({ text }, index) => (
        <span key={index}>{text}</span>
      ))}
      {reason && (
        <Typography variant="caption" color="textSecondary">
          {reason}
        </Typography>
      )}
    </Stack>
  );
}

const offlineSales = defineList({
  name: 'offline_sales',
  api: { list: '/counter/offline-sales', export: '/counter/offline-sales/export' },
  fields: { sold_at: instant(), created_at: instant(), total: money(), status: choice(STATUS_CHOICES) },
  columns: [
    { field: 'order_code', render: (sale) => sale.order_code ?? sale.payment_code },
    STORE_COLUMN,
    'sold_at',
    hidden('created_at'),
    'sold_by_name',
    'total',
    'status',
    { name: 'findings', render: findingsOf, maxWidth: 420 },
  ],
  tabs: 'status',
  filters: {
    status: choice([{ value: 'open', label: 'counter_sales.open' }, ...STATUS_CHOICES], {
      defaultValue: 'open',
    }),
    departure: choice(choicesOf('counter_sales.departures', DEPARTURES)),
    date: dateRange(),
  },
  rowLink: ({ order_id }) => (order_id === null ? undefined : documentPath('order', order_id)),
  isRowSelectable: ({ status }) => status === 'to_review',
  RowActions: SaleActions,
  BulkActions: ReviewAll,
});

/** What the counter sold without a network against the rules, and what could not post. */
export function OfflineSalesPage(): ReactNode {
  return (
    <SaleDialogs>
      <ListPage list={offlineSales} />
    </SaleDialogs>
  );
}
