import { Alert, Box, Button, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney, type Dong } from '../../../../domain/money';
import { errorMessage } from '../../../providers/apiError';
import { useApiQuery } from '../../../providers/useApi';
import { FILTER_DELAY_MS, useDebounced } from '../../../ui/useDebounced';
import { Panel } from '../../../editor/Panel';
import { usePaymentWatch } from '../../money/bank-feeds/usePaymentWatch';
import { PaidNotice, WatchedQr } from '../../money/bank-feeds/WatchedQr';
import type { Order } from './orderType';

const SIZE = 168;

interface PaymentQrProps {
  order: Order;
  amount: Dong;
  /** The account, if not the default one. */
  fundId?: number;
  /** Shown while there is no code: nothing, unless given. */
  waiting?: ReactNode;
  withoutBank?: ReactNode;
  frame: (code: ReactNode) => ReactNode;
}

/** A code is shown only for the amount as it stands, never for one typed before. */
function PaymentQr({ order, amount, fundId, waiting, withoutBank, frame }: PaymentQrProps): ReactNode {
  const translate = useTranslate();
  const [settled] = useDebounced(amount, FILTER_DELAY_MS);
  const { data, error, refetch } = useApiQuery('/order/{id}/payment-qr', {
    path: { id: order.id },
    query: { amount, fund_id: fundId },
    enabled: settled === amount,
  });
  if (error) {
    const retry = (
      <Button color="inherit" size="small" onClick={() => void refetch()}>
        {translate('actions.retry')}
      </Button>
    );
    return (
      <Alert severity="warning" role="status" action={retry}>
        {translate('payment.qr.failed', { reason: errorMessage(error) })}
      </Alert>
    );
  }
  if (!data) return waiting;
  if (!data.data) return withoutBank;

  const { image, payload, note, bank_name, bank_account_number, bank_account_name } = data.data;
  const terms = { amount: formatMoney(amount), note };
  return frame(
    <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', alignItems: 'center', gap: 1.5 }}>
      <Box
        component="img"
        src={image}
        alt={translate('payment.qr.name', terms)}
        sx={{ width: SIZE, height: SIZE, p: 1.5, objectFit: 'contain', bgcolor: '#fff', borderRadius: 1 }}
      />
      <Box sx={{ flex: '1 1 160px', overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>{translate('payment.qr.scan', terms)}</Typography>
        {[bank_name, bank_account_number, bank_account_name, translate('payment.qr.note', terms)].map(
          (fact, index) => (
            <Typography key={index} variant="body2" color="textSecondary">
              {fact}
            </Typography>
          ),
        )}
        {!payload && (
          <Typography variant="body2" color="warning">
            {translate('payment.qr.fixed')}
          </Typography>
        )}
      </Box>
    </Box>,
  );
}

/** For the transfer that is being taken with an approval. */
export function TransferQr({
  order,
  amount,
  fundId,
}: Pick<PaymentQrProps, 'order' | 'amount' | 'fundId'>): ReactNode {
  const translate = useTranslate();
  const hint = (key: string): ReactNode => (
    <Typography variant="body2" color="textSecondary">
      {translate(key)}
    </Typography>
  );
  const watch = usePaymentWatch({ store_id: order.store_id, fund_id: fundId, code: order.payment_code });
  if (amount <= 0) return hint('payment.qr.no_amount');
  return (
    <PaymentQr
      {...{ order, amount, fundId }}
      waiting={<Skeleton variant="rounded" height={SIZE} />}
      withoutBank={hint('payment.qr.no_bank')}
      frame={(code) => (
        <WatchedQr note={order.payment_code} {...{ watch, amount }}>
          {code}
        </WatchedQr>
      )}
    />
  );
}

/** For what is still owed on an approved order. */
export function DueQr({ order }: { order: Order }): ReactNode {
  const { store_id, payment_code: code, status, remaining: amount } = order;
  const watch = usePaymentWatch({ store_id, code }, status === 'approved' && amount > 0);
  if (status !== 'approved') return null;
  if (amount <= 0)
    return watch?.received ? (
      <Panel>
        <PaidNotice amount={watch.received} />
      </Panel>
    ) : null;
  // Only the books say that an approved order is paid: a line that they left open may be money already entered.
  const booksOnly = watch && { ...watch, unbooked: 0 };
  return (
    <PaymentQr
      {...{ order, amount }}
      frame={(qr) => (
        <Panel>
          <WatchedQr watch={booksOnly} amount={amount} note={code}>
            {qr}
          </WatchedQr>
        </Panel>
      )}
    />
  );
}
