import ArrowBack from '@mui/icons-material/ArrowBack';
import { Alert, Box, Button, Card, Typography } from '@mui/material';
import type { FormEvent, ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney, type Dong } from '../../../../../domain/money';
import { Figure } from '../../../../editor/Panel';
import { KeyHint, KEYS } from '../../../../editor/shortcuts';
import { DiscountBox } from '../../orders/OrderDiscount';
import { BigFigure } from './BigFigure';
import { Customer } from './Customer';
import { EmptiesBack } from './EmptiesBack';
import { Tendering } from './Tendering';
import type { PayPanelProps } from './panelProps';

const BUTTON = { height: 56, fontSize: '1.125rem', borderRadius: 1.25 };

function Amounts({ device: { setup }, keeper, priced: { basket, totals } }: PayPanelProps): ReactNode {
  const translate = useTranslate();
  const label = translate('fields.discount_amount');
  const isPromoted = !basket.discount_amount && !basket.discount_percent && totals.discount_amount > 0;
  return (
    <Box sx={{ display: 'grid', gap: 0.25 }}>
      <Figure label={translate('fields.sub_total')} amount={totals.sub_total} />
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 176px', alignItems: 'center' }}>
        <Typography color="textSecondary">{label}</Typography>
        <DiscountBox
          key={basket.id}
          ariaLabel={label}
          subTotal={totals.sub_total}
          value={basket.discount_amount}
          percent={basket.discount_percent}
          onPercent={(discount_percent) => keeper.edit(() => ({ discount_percent }))}
          onChange={(amount) =>
            keeper.edit((now) => ({ discount_amount: now.discount_percent === null ? amount : null }))
          }
        />
      </Box>
      {isPromoted && <Figure label={translate('fields.promotion')} amount={-totals.discount_amount} />}
      {totals.total_vat > 0 && (
        <Figure
          label={translate(setup.prices_include_vat ? 'totals.vat_included' : 'totals.vat_added')}
          amount={totals.total_vat}
        />
      )}
      {basket.exchange && (
        <Figure label={translate('counter.return.refund', basket.exchange)} amount={-basket.exchange.cash} />
      )}
    </Box>
  );
}

export function PayPanel(props: PayPanelProps): ReactNode {
  const { priced, paying, onBack } = props;
  const { basket, lines } = priced;
  const { settlement, failure, isSending, pay, payAnyway } = paying;
  const translate = useTranslate();

  function submit(event: FormEvent): void {
    event.preventDefault();
    pay();
  }

  function buttonLabel(): string {
    if (basket.sent && !isSending) return translate('actions.retry');
    if (settlement.credit > 0)
      return translate('counter.pay_on_credit', { amount: formatMoney(settlement.credit) });
    return translate('counter.pay');
  }

  return (
    <Card sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}>
      <Box
        inert={basket.sent !== undefined}
        sx={{
          display: 'flex',
          flexDirection: 'column',
          gap: 1.25,
          flexGrow: 1,
          overflowY: 'auto',
          p: 1.5,
          '& > *': { flexShrink: 0 },
        }}
      >
        <Customer {...props} />
        <EmptiesBack {...props} />
        <Amounts {...props} />
        <BigFigure label={translate('totals.headline')} amount={settlement.due} />
        <form id="counter-payment" onSubmit={submit}>
          <Tendering key={basket.id} {...props} />
        </form>
      </Box>
      <Box sx={{ display: 'grid', gap: 1, p: 1.5, pt: 0.75 }}>
        {failure && (
          <Alert severity="error" sx={{ maxHeight: '24dvh', overflowY: 'auto', overflowWrap: 'anywhere' }}>
            {failure}
            {payAnyway && (
              <Button
                size="small"
                variant="outlined"
                color="error"
                onClick={payAnyway}
                sx={{ display: 'flex', mt: 1 }}
              >
                {translate('counter.pay_anyway')}
              </Button>
            )}
          </Alert>
        )}
        <Box sx={{ display: 'flex', gap: 1 }}>
          {onBack && (
            <Button variant="outlined" aria-label={translate('actions.back')} onClick={onBack} sx={BUTTON}>
              <ArrowBack />
            </Button>
          )}
          <Button
            type="submit"
            form="counter-payment"
            variant="contained"
            aria-keyshortcuts={KEYS.approve}
            disabled={lines.length === 0}
            loading={isSending}
            sx={{ ...BUTTON, flexGrow: 1 }}
          >
            {buttonLabel()}
            <KeyHint name={KEYS.approve} />
          </Button>
        </Box>
      </Box>
    </Card>
  );
}

interface PayBarProps {
  due: Dong;
  isEmpty: boolean;
  onOpen: () => void;
}

/** Under the goods, on a screen too narrow for the panel beside them. */
export function PayBar({ due, isEmpty, onOpen }: PayBarProps): ReactNode {
  const translate = useTranslate();
  return (
    <Button
      variant="contained"
      aria-keyshortcuts={KEYS.approve}
      disabled={isEmpty}
      onClick={onOpen}
      sx={{ ...BUTTON, justifyContent: 'space-between' }}
    >
      {translate('counter.pay')}
      <Box
        component="span"
        sx={{ fontSize: '1.625rem', fontWeight: 750, fontVariantNumeric: 'tabular-nums' }}
      >
        {formatMoney(due)}
      </Box>
    </Button>
  );
}
