import CheckCircle from '@mui/icons-material/CheckCircle';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Box, Button, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../../domain/money';
import { Figure } from '../../../../editor/Panel';
import { KeyHint, KEYS } from '../../../../editor/shortcuts';
import type { Receipt } from '../receipt/receipt';
import { BigFigure } from './BigFigure';

const ROW = { display: 'flex', alignItems: 'center', gap: 1 };
const SLIM = { ...ROW, flexShrink: 0, pl: 1.5, pr: 0.5, py: 0.25 };
const LARGE = { ...ROW, flexDirection: 'column', justifyContent: 'center', flex: '1 1 0', p: 2 };

interface LastSaleProps {
  receipt: Receipt;
  /** Until the next customer's first line. */
  isLarge: boolean;
  onPrint: (receipt: Receipt) => void;
}

/** The sale just made. Its change stays in view while the next is scanned. */
export function LastSale({ receipt, isLarge, onPrint }: LastSaleProps): ReactNode {
  const { code, payment_code, amounts, change, paid, invoice } = receipt;
  const translate = useTranslate();
  const changeLabel = translate('payment.change');
  const reprint = translate('counter.reprint');
  return (
    <Card role="status" aria-label={translate('counter.last_sale')} sx={isLarge ? LARGE : SLIM}>
      <Box sx={{ ...ROW, minWidth: 0, flexGrow: isLarge ? 0 : 1 }}>
        <CheckCircle color="success" fontSize={isLarge ? 'medium' : 'small'} />
        <Typography noWrap={!isLarge} sx={{ fontWeight: 600, fontSize: isLarge ? '1rem' : undefined }}>
          {code ?? payment_code} · {formatMoney(amounts.total)}
        </Typography>
      </Box>
      {isLarge ? (
        <BigFigure isAlone label={changeLabel} amount={change} />
      ) : (
        change > 0 && <Figure large tone="primary" label={changeLabel} amount={change} />
      )}
      {isLarge && paid < amounts.total && (
        <Figure tone="warning" label={translate('fields.remaining')} amount={amounts.total - paid} />
      )}
      {isLarge && invoice?.reservation_code && (
        <Typography color="textSecondary">
          {translate('resources.invoices.fields.reservation_code')}: {invoice.reservation_code}
        </Typography>
      )}
      {isLarge && receipt.warning && (
        <Typography role="alert" color="error" sx={{ fontWeight: 600, textAlign: 'center' }}>
          {receipt.warning}
        </Typography>
      )}
      {isLarge && !code && (
        <Typography color="textSecondary" sx={{ textAlign: 'center' }}>
          {translate('counter.queued')}
        </Typography>
      )}
      <Button
        aria-label={reprint}
        aria-keyshortcuts={KEYS.print}
        onClick={() => onPrint(receipt)}
        sx={{ minWidth: 40 }}
      >
        <PrintOutlined fontSize="small" />
        {isLarge && (
          <Box component="span" sx={{ ml: 1 }}>
            {reprint}
          </Box>
        )}
        <KeyHint name={KEYS.print} />
      </Button>
    </Card>
  );
}
