import CheckCircle from '@mui/icons-material/CheckCircle';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { type Dong, formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction } from '../../../providers/useApi';

export function PaidNotice({ amount }: { amount: Dong }): ReactNode {
  const translate = useTranslate();
  return (
    <Stack role="status" sx={{ alignItems: 'center', textAlign: 'center', gap: 0.5, py: 2 }}>
      <CheckCircle color="success" sx={{ fontSize: 56 }} />
      <Typography color="success" sx={{ fontSize: '1.125rem', fontWeight: 700 }}>
        {translate('feed.paid')}
      </Typography>
      <Typography color="textSecondary">
        {translate('feed.arrived', { amount: formatMoney(amount) })}
      </Typography>
    </Stack>
  );
}

interface WatchedQrProps {
  /** From `usePaymentWatch`. */
  watch?: Schemas['WatchedPayment'];
  /** What the QR asks for, and the note that it carries. */
  amount: Dong;
  note: string;
  children: ReactNode;
}

/** A payment's QR, which gives way to a tick once its amount is in the bank. */
export function WatchedQr({ watch, amount, note, children }: WatchedQrProps): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const { feed, unbooked = 0, sample_fund_id: fund_id } = watch ?? {};
  const sample = useAction((id: number) =>
    dataProvider.act('/bank-feeds/sample', { body: { fund_id: id, amount: amount - unbooked, note } }),
  );
  if (!watch) return children;
  if (unbooked >= amount) return <PaidNotice amount={unbooked} />;

  const short = { amount: formatMoney(unbooked), rest: formatMoney(amount - unbooked) };
  const waiting = unbooked > 0 ? translate('feed.short', short) : translate('feed.waiting');
  return (
    <div>
      {children}
      <Box sx={{ mt: 1, textAlign: 'center' }}>
        <Typography
          role="status"
          variant="body2"
          color={feed === 'live' && unbooked === 0 ? 'textSecondary' : 'warning'}
        >
          {feed === 'live' ? waiting : translate('feed.not_watching')}
        </Typography>
        {fund_id && can('abilities-create') && (
          <Button size="small" loading={sample.isPending} onClick={() => sample.mutate(fund_id)}>
            {translate('feed.sample')}
          </Button>
        )}
      </Box>
    </div>
  );
}
