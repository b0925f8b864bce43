import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney, type Dong } from '../../../../../domain/money';
import { counterCode } from '../../../../../domain/payment-codes';
import { useConnection, type CounterSetup } from '../../../../device';
import { usePaymentWatch } from '../../../money/bank-feeds/usePaymentWatch';
import { WatchedQr } from '../../../money/bank-feeds/WatchedQr';
import { transferSymbol } from '../receipt/symbols';

/** As large as the window allows, when the rest of the screen takes this many pixels. */
const sideBelow = (taken: number): string => `min(100%, clamp(180px, 100dvh - ${taken}px, 380px))`;

interface TransferCodeProps {
  setup: CounterSetup;
  fundId: number | undefined;
  saleId: string;
  amount: Dong;
  /** No amounts are typed above it, so it has more room. */
  isAlone: boolean;
}

/** The VietQR of a sale that does not exist yet. */
export function TransferCode({ setup, fundId, saleId, amount, isAlone }: TransferCodeProps): ReactNode {
  const translate = useTranslate();
  const code = counterCode(saleId);
  const watch = usePaymentWatch({ store_id: setup.store_id, fund_id: fundId, code });
  const { isOnline } = useConnection();
  const account = setup.funds.find(({ id }) => id === fundId);
  const symbol = account && transferSymbol(account, amount, code);
  if (!account || !symbol)
    return <Typography color="textSecondary">{translate('payment.qr.no_bank')}</Typography>;
  const { note } = symbol;
  const above = isAlone ? 530 : 590;
  // Without the server nobody is watching, but money that had arrived is still there.
  const shown = watch && !isOnline && watch.unbooked < amount ? undefined : watch;
  return (
    <WatchedQr watch={shown} {...{ amount, note }}>
      <Box
        sx={{
          display: 'grid',
          justifyItems: 'center',
          gap: 0.5,
          textAlign: 'center',
          overflowWrap: 'anywhere',
        }}
      >
        <Box
          component="img"
          src={symbol.image}
          alt={translate('payment.qr.name', { amount: formatMoney(amount), note })}
          sx={{
            width: { xs: sideBelow(above + 50), sm: sideBelow(above) },
            aspectRatio: '1',
            objectFit: 'contain',
            bgcolor: '#fff',
            p: 1.25,
            borderRadius: 1,
          }}
        />
        <Typography variant="body2" color="textSecondary">
          {[account.bank_name, account.account_number, note].filter(Boolean).join(' · ')}
        </Typography>
        {symbol.isFixed && (
          <Typography variant="body2" color="warning">
            {translate('payment.qr.fixed')}
          </Typography>
        )}
      </Box>
    </WatchedQr>
  );
}
