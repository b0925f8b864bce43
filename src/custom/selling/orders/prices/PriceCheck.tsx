import { Box, Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../../domain/quantity';
import { dataProvider } from '../../../../providers/dataProvider';
import { useAction } from '../../../../providers/useApi';
import { Modal } from '../../../../ui/Modal';
import type { OpenDocument } from '../../../../editor/frame/DocumentPage';
import type { Order } from '../orderType';

interface PriceCheckProps extends Pick<OpenDocument<Order>, 'show'> {
  order: Order;
  /** The approval. */
  children: ReactNode;
}

function Change({ label, before, after }: { label: string; before: number; after: number }): ReactNode {
  return (
    <Box role="group" aria-label={label} sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
      <Typography sx={{ overflowWrap: 'anywhere' }}>{label}</Typography>
      <Typography noWrap sx={{ flexShrink: 0, fontVariantNumeric: 'tabular-nums' }}>
        {formatQuantity(before)} → <b>{formatQuantity(after)}</b>
      </Typography>
    </Box>
  );
}

/** Takes the approval's place if the draft's prices or gifts have changed since it was saved. */
export function PriceCheck({ order, show, children }: PriceCheckProps): ReactNode {
  const { id, version, code } = order;
  const translate = useTranslate();
  const { data } = useQuery({
    queryKey: ['order quote', id, version],
    queryFn: () => dataProvider.act('/orders/quote', { body: { id, version } }),
    gcTime: 0,
    // An approval refreshes all data, by when the order is no draft to quote.
    staleTime: 'static',
  });
  const accept = useAction(
    () => dataProvider.act('/orders/upsert', { body: { id, version } }),
    (saved) => show(saved.data, true),
  );
  const quote = data?.data;
  if (!quote || (quote.changes.length === 0 && quote.total === order.total)) return children;

  return (
    <Modal title={translate('prices.changed.title', { code })} onClose={() => show(order)}>
      <DialogContent dividers>
        <Stack spacing={1}>
          {quote.changes.map(({ kind, name, unit, ...figures }, index) => (
            <Change
              key={index}
              label={`${kind === 'gift' ? `${translate('fields.gift')}: ` : ''}${name} (${unit})`}
              {...figures}
            />
          ))}
          {quote.discount_amount !== order.discount_amount && (
            <Change
              label={translate('resources.orders.fields.discount_amount')}
              before={order.discount_amount}
              after={quote.discount_amount}
            />
          )}
          <Change label={translate('totals.total')} before={order.total} after={quote.total} />
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button color="secondary" onClick={() => show(order)}>
          {translate('actions.cancel')}
        </Button>
        <Button variant="contained" loading={accept.isPending} onClick={() => accept.mutate()}>
          {translate('prices.changed.accept')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
