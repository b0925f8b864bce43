import { Alert, Divider } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '../../../domain/money';
import { useAccess } from '../../providers/access';
import { api } from '../../providers/api';
import { CheckInput } from '../../ui/form/inputs';
import { useEditor } from '../../ui/form/useEditor';
import { ApprovalDialog, type Approving } from '../documents/ApprovalDialog';
import { paymentTerms, tenderOf, type PaymentTerms } from '../documents/pricing/payment';
import { PaymentFields } from '../documents/pricing/PaymentFields';
import { useParty } from '../parties/useParty';
import { excessOverLimit } from './agent';
import type { Order } from './orderType';
import { deliveredTotal, PartDelivery, type Delivered } from './PartDelivery';
import { TransferQr } from './PaymentQr';

interface Terms extends PaymentTerms {
  is_part: boolean;
  details: Delivered[];
  over_limit: boolean;
}

/** Approves an order in full or in part, with the money taken for it. */
export function OrderApproval({ document: order, show, explain, refuseDate }: Approving<Order>): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const agent = useParty('agency_id', order.agency_id);
  const editor = useEditor<Terms>({
    defaultValues: {
      // A walk-in customer pays on the spot. An agent buys on credit unless an amount is typed.
      ...paymentTerms(order.agency.is_default && can('abilities-create') ? order.total : null),
      is_part: false,
      details: order.details.map(({ id, quantity }) => ({ id, quantity })),
      over_limit: false,
    },
    quiet: true,
  });
  const terms = useWatch({ control: editor.form.control }) as Terms;
  const total = terms.is_part ? deliveredTotal(order, terms.details) : order.total;
  const tender = tenderOf(terms, total);
  const excess = excessOverLimit(agent, total - tender.paid);

  function approve(
    { is_part, details, over_limit }: Terms,
    idempotencyKey: string,
  ): Promise<{ data: Order }> {
    const body = {
      version: order.version,
      payment: tender.payment,
      details: is_part ? details.map(({ id, quantity }) => ({ id, quantity: quantity ?? 0 })) : undefined,
      over_limit: over_limit && excess > 0,
    };
    return api.post('/orders/approve/{id}', { path: { id: order.id }, body, idempotencyKey });
  }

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
      {...{ document: order, show, explain, refuseDate, editor, approve }}
      showsLines={terms.is_part}
      remarks={remarks}
    >
      <PaymentFields label={translate('resources.orders.tendered')} party={agent} {...{ total, tender }} />
      {terms.payment.payment_method === 'banking' && <TransferQr order={order} amount={tender.paid} />}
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
      <CheckInput name="is_part" label={translate('resources.orders.part_delivery')} />
      {terms.is_part && <PartDelivery order={order} />}
    </ApprovalDialog>
  );
}
