import { z } from 'zod';
import { today } from '../../../../domain/dates';
import { type Kind, KINDS, payingPermission } from '../../../../domain/documents';
import { formatMoney } from '../../../../domain/money';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { found, invalid } from '../../../messages/refusals';
import {
  cancelDocument,
  Cancellation,
  type Document,
  type DocumentType,
  namingFund,
  REFUND_INPUT,
} from '../../../documents';
import { requireParty } from '../../catalogue';
import { payWithDocument } from './posting';
import { refundableOn } from './refundable';

// Cancelling a document leaves its vouchers standing. Their money can go back in the same step.

const RefundingCancellation = Cancellation.extend({
  payment: namingFund(z.object(REFUND_INPUT)).nullish().meta({
    description:
      'Gives back what was paid with it, in a voucher dated as the cancellation. Needs `takings-create`, or with a supplier `abilities-create`',
  }),
}).meta({ id: 'RefundingCancellation' });

async function cancelAndRefund<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  id: number,
  { payment, ...cancellation }: z.output<typeof RefundingCancellation>,
): Promise<View> {
  if (!payment) return cancelDocument(context, type, id, cancellation);
  demand(context.actor, payingPermission(type.kinds[0]));

  const beforeCancel: typeof type.beforeCancel = async (locked, document, cancelled) => {
    await type.beforeCancel?.(locked, document, cancelled);
    const { value } = await refundableOn(locked.db, document);
    if (payment.value > value)
      throw invalid('payment.value', 'refund_above_paid', { code: document.code, max: formatMoney(value) });
  };
  const document = await cancelDocument(context, { ...type, beforeCancel }, id, cancellation);
  const { store_id, party_id, sales_id, cancel_date } = document;
  const { paidBy, paidTo }: Kind = KINDS[document.kind];
  const party = await requireParty(context, found(paidBy ?? paidTo), store_id, party_id);
  const posting = { store_id, document_id: id, date: cancel_date ?? today(), is_reversal: 0 } as const;
  const refund = paidBy ? 'payment_voucher' : 'receipt_voucher';
  await payWithDocument(context, posting, { ...party, sales_id }, refund, payment);
  return type.records.load(context, id);
}

/** For a kind of document that money may have changed hands with. */
export const WITH_REFUND = { body: RefundingCancellation, cancel: cancelAndRefund };
