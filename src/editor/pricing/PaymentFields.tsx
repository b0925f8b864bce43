import { Button } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { type DocumentKind, payingPermission } from '../../../domain/documents';
import type { Dong } from '../../../domain/money';
import { useAccess } from '../../providers/access';
import { PAYMENT_METHOD_CHOICES } from '../../ui/choices';
import { CheckInput, MoneyInput } from '../../ui/form/inputs';
import { useField } from '../../ui/form/useField';
import { FundBox, type FundChoice } from '../../ui/inputs/FundBox';
import { ToggleBox } from '../../ui/inputs/ToggleBox';
import type { Choice } from '../../ui/inputs/types';
import type { Party } from '../useParty';
import { Figure } from '../Panel';
import type { PaymentTerms, Tender } from './payment';

interface PaymentFieldsProps {
  kind: DocumentKind;
  /** Of the money handed over. */
  label: string;
  total: Dong;
  tender: Tender;
  fund: FundChoice;
  party: Party | undefined;
  /** Why what is handed over will not do. */
  refusal?: string;
}

/** The payment made with an approval, the change due, and the debt that is left. */
export function PaymentFields(props: PaymentFieldsProps): ReactNode {
  const { kind, label, total, tender, fund, party, refusal } = props;
  const translate = useTranslate();
  const { can } = useAccess();
  const { setValue, setFocus, getFieldState, trigger } = useFormContext<PaymentTerms>();
  const method = useField<Choice['value']>({
    name: 'payment.payment_method',
    label: translate('fields.payment_method'),
  });
  const { paid, change, hasExcess } = tender;
  const hasAccount = party !== undefined && !party.is_default;

  // The bank would hold more than the books say.
  function check(_: unknown, values: object): string | undefined {
    const isTransfer = (values as PaymentTerms).payment.payment_method === 'banking';
    return isTransfer && change > 0 ? 'payment.no_change_on_transfer' : refusal;
  }

  // A refusal also ends when the total, the method or the use of the excess changes.
  useEffect(() => {
    if (getFieldState('payment.value').invalid) void trigger('payment.value');
  }, [refusal, change, method.value, getFieldState, trigger]);

  function payInFull(): void {
    setValue('payment.value', total, { shouldValidate: true });
    setFocus('payment.value');
  }
  const inFull = (
    <Button size="small" onClick={payInFull} sx={{ mr: -1 }}>
      {translate('payment.in_full')}
    </Button>
  );

  return (
    <>
      <Figure large label={translate('totals.total')} amount={total} />
      {can(payingPermission(kind)) && (
        <>
          <MoneyInput name="payment.value" label={label} end={inFull} validate={check} autoFocus />
          <ToggleBox {...method} choices={PAYMENT_METHOD_CHOICES} />
          <FundBox {...fund} />
        </>
      )}
      {hasExcess && hasAccount && <CheckInput name="keeps_excess" label={translate('payment.keep_excess')} />}
      {change > 0 ? (
        <Figure large tone="primary" label={translate('payment.change')} amount={change} />
      ) : (
        <Figure label={translate('fields.remaining')} amount={Math.max(total - paid, 0)} />
      )}
      {hasAccount && <Figure label={translate('payment.debt_after')} amount={party.debt + total - paid} />}
    </>
  );
}
