import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { type DocumentKind, payingPermission, type PaymentMethod } from '../../../domain/documents';
import type { Dong } from '../../../domain/money';
import { useAccess } from '../../providers/access';
import { PAYMENT_METHOD_CHOICES } from '../../ui/choices';
import { MoneyInput } from '../../ui/form/inputs';
import { ToggleInput } from '../../ui/form/ToggleInput';
import { useEditor } from '../../ui/form/useEditor';
import { FundBox, useFundChoice } from '../../ui/inputs/FundBox';
import type { Party } from '../useParty';
import { ApprovalDialog, type Approving } from '../frame/ApprovalDialog';
import { Figure } from '../Panel';
import type { SavedDocument } from '../types';

const SETTLEMENTS = [
  { value: 'credit', label: 'credit.to_debt' },
  { value: 'refund', label: 'credit.refund_now' },
];

interface CreditTerms {
  settlement: 'credit' | 'refund';
  payment: { value: Dong | null };
  payment_method: PaymentMethod;
}

interface CreditApprovalProps<Doc> extends Approving<Doc> {
  kind: DocumentKind;
  party: Party | undefined;
  /** The party keeps no account, so its money is handed back unless the user says otherwise. */
  refundsByDefault?: boolean;
}

/** Approves goods going back to whoever sold them. Their value lowers the debt, or is refunded at once. */
export function CreditApproval<Doc extends SavedDocument & { total: Dong }>(
  props: CreditApprovalProps<Doc>,
): ReactNode {
  const { kind, document, party, refundsByDefault } = props;
  const { total } = document;
  const translate = useTranslate();
  const canRefund = useAccess().can(payingPermission(kind)) && total > 0;
  const editor = useEditor<CreditTerms>({
    defaultValues: {
      settlement: canRefund && refundsByDefault ? 'refund' : 'credit',
      payment: { value: total },
      payment_method: 'cash',
    },
    quiet: true,
  });
  const [settlement, typed, payment_method] = useWatch({
    control: editor.form.control,
    name: ['settlement', 'payment.value', 'payment_method'],
  });
  const value = settlement === 'refund' ? typed || 0 : 0;
  const fund = useFundChoice(document.store_id, payment_method);
  const body = { payment: value > 0 ? { value, payment_method, fund_id: fund.id } : null };

  return (
    <ApprovalDialog {...props} {...{ editor, body }}>
      <Figure large label={translate('credit.total')} amount={total} />
      {canRefund && <ToggleInput name="settlement" choices={SETTLEMENTS} />}
      {settlement === 'refund' && (
        <>
          <MoneyInput name="payment.value" label={translate('credit.refund')} required min={1} max={total} />
          <ToggleInput name="payment_method" choices={PAYMENT_METHOD_CHOICES} />
          <FundBox {...fund} />
        </>
      )}
      {party && !party.is_default && (
        <Figure label={translate('payment.debt_after')} amount={party.debt - total + value} />
      )}
    </ApprovalDialog>
  );
}
