import { Stack } from '@mui/material';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { useTranslate } from 'react-admin';
import { useController } from 'react-hook-form';
import { payingPermission, type DocumentKind, type PaymentMethod } from '../../../domain/documents';
import { formatMoney } from '../../../domain/money';
import { useAccess } from '../../providers/access';
import { useApiQuery } from '../../providers/useApi';
import { PAYMENT_METHOD_CHOICES } from '../../ui/choices';
import { CheckBox } from '../../ui/inputs/CheckBox';
import { FundBox, useFundChoice } from '../../ui/inputs/FundBox';
import { ToggleBox } from '../../ui/inputs/ToggleBox';
import { ErrorState } from '../../ui/states';
import type { Tender } from './payment';

interface Refunded {
  kind: DocumentKind;
  id: number;
  store_id: number;
  /** The party keeps no account, so its money goes back unless the user says otherwise. */
  byDefault: boolean;
}

function RefundFields({
  kind,
  id,
  store_id,
  byDefault,
  chosenRef,
}: Refunded & { chosenRef: RefObject<Tender['payment']> }): ReactNode {
  const translate = useTranslate();
  const query = useApiQuery('/abilities/refundable/{id}', { path: { id } });
  const { value = 0, funds = { cash: 0, banking: 0 }, fund_id } = query.data?.data ?? {};
  const [isWanted, setWanted] = useState(byDefault);
  const [picked, pick] = useState<PaymentMethod>();
  const method = picked ?? (funds.banking > funds.cash ? 'banking' : 'cash');
  const fund = useFundChoice(store_id, method, fund_id);
  // A quick Enter must not cancel without the refund that was about to be offered.
  useController({ name: 'refund', rules: { validate: () => !query.isPending } });
  useEffect(() => {
    chosenRef.current = isWanted && value > 0 ? { value, payment_method: method, fund_id: fund.id } : null;
  }, [chosenRef, isWanted, value, method, fund.id]);

  if (query.error) return <ErrorState error={query.error} onRetry={query.refetch} />;
  if (value === 0) return null;
  const paid = { cash: formatMoney(funds.cash), banking: formatMoney(funds.banking) };
  return (
    <Stack spacing={1}>
      <CheckBox
        label={translate(`payment.refund.${kind}`, { amount: formatMoney(value) })}
        helperText={funds.cash > 0 && funds.banking > 0 ? translate('payment.refund.mixed', paid) : undefined}
        value={isWanted}
        onChange={(checked) => setWanted(Boolean(checked))}
      />
      {isWanted && (
        <ToggleBox
          label={translate('fields.payment_method')}
          choices={PAYMENT_METHOD_CHOICES}
          value={method}
          onChange={(chosen) => pick(chosen as PaymentMethod)}
        />
      )}
      {isWanted && <FundBox {...fund} />}
    </Stack>
  );
}

/** A document's `cancelTerms`: what was paid with it can go back in the same step. */
export function useRefundTerms(
  kind: Refunded['kind'],
  document: { id: number; store_id: number } | undefined,
  party: { is_default: boolean } | null | undefined,
): { children: ReactNode; more: () => object } | undefined {
  // Not in the dialog's form, where a refund that is on by default would count as an unsaved change.
  const chosenRef = useRef<Tender['payment']>(null);
  if (!useAccess().can(payingPermission(kind)) || !document || !party) return undefined;
  return {
    children: (
      <RefundFields
        {...{ kind, chosenRef }}
        id={document.id}
        store_id={document.store_id}
        byDefault={party.is_default}
      />
    ),
    more: () => ({ payment: chosenRef.current ?? undefined }),
  };
}
