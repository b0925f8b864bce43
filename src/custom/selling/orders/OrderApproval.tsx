import { Alert, Divider } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormState, useWatch } from 'react-hook-form';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { ApiError } from '../../../providers/apiError';
import { CheckInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { useFundChoice } from '../../../ui/inputs/FundBox';
import { ApprovalDialog, type Approving } from '../../../editor/frame/ApprovalDialog';
import type { OpenDocument } from '../../../editor/frame/DocumentPage';
import { paymentTerms, tenderOf, type PaymentTerms } from '../../../editor/pricing/payment';
import { PaymentFields } from '../../../editor/pricing/PaymentFields';
import { useParty } from '../../../editor/useParty';
import { excessOverLimit } from './agent';
import type { Order } from './orderType';
import { OverdueAlert } from './overdue';
import { deliveredTotal, PartDelivery, type Delivered } from './PartDelivery';
import { TransferQr } from './PaymentQr';
import { NameCustomer } from './walk-in/NameCustomer';
import { paysOnTheSpot } from './walk-in/paysOnTheSpot';

interface Terms extends PaymentTerms {
  is_part: boolean;
  details: Delivered[];
  over_limit: boolean;
  allow_overdue: boolean;
}

/** By order: a typed payment outlives its dialog, which closes to name the customer or to mend what was refused. */
const typedPayments = new Map<number, Partial<PaymentTerms['payment']>>();

/** Approves an order in full or in part, with the money taken for it. */
export function OrderApproval(
  props: Omit<Approving<Order>, 'show'> & Pick<OpenDocument<Order>, 'show'>,
): ReactNode {
  const { document: order, show } = props;
  const translate = useTranslate();
  const { can } = useAccess();
  const agent = useParty('agency_id', order.agency_id);
  // Any other customer buys on credit unless an amount is typed.
  const usual = paymentTerms(paysOnTheSpot(order) && can('takings-create') ? order.total : null);
  const editor = useEditor<Terms>({
    defaultValues: {
      ...usual,
      payment: { ...usual.payment, ...typedPayments.get(order.id) },
      is_part: false,
      details: order.details.map(({ id, quantity }) => ({ id, quantity })),
      over_limit: false,
      allow_overdue: false,
    },
    quiet: true,
  });
  const terms = useWatch({ control: editor.form.control }) as Terms;
  const total = terms.is_part ? deliveredTotal(order, terms.details) : order.total;
  const fund = useFundChoice(order.store_id, terms.payment.payment_method);
  const tender = tenderOf(terms, total, fund.id);
  const unpaid = total - tender.paid;
  const excess = unpaid > 0 ? excessOverLimit(agent, unpaid) : 0;
  const isUnderpaid = paysOnTheSpot(order) && unpaid > 0;
  const { isSubmitted } = useFormState({ control: editor.form.control });
  const [isShort, setShort] = useState(false);

  function keepPayment(): void {
    const { value, payment_method } = editor.form.getValues('payment');
    // An amount that nobody typed should follow the order's next total.
    typedPayments.set(
      order.id,
      value === usual.payment.value ? { payment_method } : { value, payment_method },
    );
  }

  useEffect(() => void typedPayments.delete(order.id), [order.id]);
  // An amount that is changed after a refusal must not come back as it was.
  const keepLatest = useEffectEvent(() => typedPayments.has(order.id) && keepPayment());
  useEffect(() => void keepLatest(), [terms.payment.value, terms.payment.payment_method]);

  function offerPartDelivery({ fields }: ApiError): boolean {
    // Delivering less mends no price.
    if (Object.keys(fields).some((field) => field.endsWith('.unit_price'))) return false;
    editor.form.setValue('is_part', true);
    setShort(true);
    return true;
  }

  const body = {
    payment: tender.payment,
    details: terms.is_part
      ? terms.details.map(({ id, quantity }) => ({ id, quantity: quantity ?? 0 }))
      : undefined,
    over_limit: terms.over_limit && excess > 0,
    allow_overdue: terms.allow_overdue || undefined,
  };

  function remarks({ related }: Order): string[] {
    const rest = related.find(({ kind }) => kind === 'order');
    return [
      ...(tender.change > 0
        ? [translate('payment.give_change', { change: formatMoney(tender.change) })]
        : []),
      ...(rest ? [translate('resources.orders.rest_is_in', { code: rest.code })] : []),
    ];
  }

  return (
    <ApprovalDialog
      {...props}
      {...{ editor, body }}
      payer={
        order.agency.is_default
          ? undefined
          : { type: 'receipt_voucher', store_id: order.store_id, agency_id: order.agency_id }
      }
      onRefused={keepPayment}
      showsLines={terms.is_part}
      remarks={remarks}
      onLinesRefused={offerPartDelivery}
    >
      <PaymentFields
        kind="order"
        label={translate('resources.orders.tendered')}
        party={agent}
        refusal={
          isUnderpaid
            ? translate('resources.orders.walk_in_owes.refusal', { amount: formatMoney(unpaid) })
            : undefined
        }
        {...{ total, tender, fund }}
      />
      {isUnderpaid && (isSubmitted || !can('takings-create')) && (
        <NameCustomer
          order={order}
          onNamed={(named) => {
            keepPayment();
            show(named, true);
          }}
        />
      )}
      {terms.payment.payment_method === 'banking' && (
        <TransferQr order={order} amount={tender.paid} fundId={fund.id} />
      )}
      <OverdueAlert agent={agent} givesCredit={unpaid > 0} />
      {excess > 0 && (
        <Alert severity="warning" role="status">
          {translate('resources.orders.over_limit', {
            limit: formatMoney(agent?.credit_limit ?? 0),
            excess: formatMoney(excess),
          })}
          {can('debt-update') && (
            <CheckInput
              name="over_limit"
              label={translate('resources.orders.allow_over_limit')}
              sx={{ display: 'flex' }}
            />
          )}
        </Alert>
      )}
      <Divider />
      {isShort && terms.is_part && (
        <Alert severity="info" role="status">
          {translate('resources.orders.part_delivery_offer')}
        </Alert>
      )}
      <CheckInput name="is_part" label={translate('resources.orders.part_delivery')} />
      {terms.is_part && <PartDelivery order={order} />}
    </ApprovalDialog>
  );
}
