import { z } from 'zod';
import { RECEIPT_TYPE, STOCK_OUT_REASONS } from '../../../../domain/documents';
import { Amount, FlagField, Id, listOf, VatRate } from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  AMOUNTS_OUTPUT,
  Approval,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  DUE_DATE_INPUT,
  DUE_DATE_OUTPUT,
  LINE_INPUT,
  PartyRef,
  Payment,
  PRICED_LINE_OUTPUT,
} from '../../../documents';
import { BILL_INPUT, BILL_OUTPUT } from '../../money';

export const ReceiptType = z
  .literal([RECEIPT_TYPE.in, RECEIPT_TYPE.out])
  .meta({ description: '0 stock-in, 1 stock-out' });

const ReceiptItem = z.object({
  ...LINE_INPUT,
  price: Amount.nullish(),
  default_price: Amount.nullish().meta({
    description: "The supplier's price before its discount. Only the screen's percent is measured from it",
  }),
  vat: VatRate.nullish().meta({
    description: 'By default 0 on a stock-in, and that of the last purchase on a return to a supplier',
  }),
});
export type ReceiptItem = z.output<typeof ReceiptItem>;

const Items = listOf(ReceiptItem).optional();

export const ReceiptSave = z
  .object({
    ...DRAFT_INPUT,
    ...DUE_DATE_INPUT,
    receipt_type: ReceiptType.optional(),
    reason: z.enum(['supplier_return', 'internal']).nullish().meta({ description: 'A stock-out needs one' }),
    supplier_id: Id.nullish(),
    order_id: Id.nullish().meta({ description: 'The order that a stock-in is bought for' }),
    ...BILL_INPUT,
    has_invoice: FlagField.nullish().meta({
      description: 'Whether a stock-in has a VAT invoice, whose number may come later',
    }),
    discount_amount: Amount.nullish().meta({ description: "Off a stock-in's lines, before VAT" }),
    purchase_order_id: Id.nullish().meta({
      description: 'A new stock-in without `items` takes what remains of it, and its supplier',
    }),
    items: Items,
    receipt_detail: Items.meta({
      description: 'In place of `items`, so that a receipt can be sent back as it was read',
    }),
  })
  .meta({ id: 'ReceiptSave' });
export type ReceiptSave = z.output<typeof ReceiptSave>;

export const ReceiptApproval = Approval.extend({
  over_order: FlagField.optional().meta({ description: 'Receives more than remains on its purchase order' }),
  ...DUE_DATE_INPUT,
  payment: Payment.nullish().meta({
    description: 'Paid to the supplier for a stock-in, or refunded by it for a return',
  }),
}).meta({ id: 'ReceiptApproval' });
export type ReceiptApproval = z.output<typeof ReceiptApproval>;

export const ReceiptRow = z
  .object({
    ...DOCUMENT_OUTPUT,
    ...AMOUNTS_OUTPUT,
    ...DUE_DATE_OUTPUT,
    ...BILL_OUTPUT,
    has_invoice: out.yesNo,
    receipt_code: out.text,
    receipt_type: ReceiptType,
    reason: z.enum(STOCK_OUT_REASONS).nullable(),
    supplier_id: out.maybeNumber,
    supplier: PartyRef.nullable(),
    agency: PartyRef.nullable().meta({ description: "On a sale's stock-out note" }),
    order_id: out.maybeNumber.meta({
      description: 'The order that was delivered, or that a stock-in is bought for',
    }),
    order_code: out.maybeText,
    purchase_order_id: out.maybeNumber,
    purchase_order_code: out.maybeText,
    discount_amount: out.money,
  })
  .meta({ id: 'ReceiptRow' });

export const ReceiptLine = z.object({ ...PRICED_LINE_OUTPUT, price: out.money });

export const Receipt = ReceiptRow.extend({
  receipt_detail: z.array(
    ReceiptLine.extend({
      stated_amount: out.money.nullable().meta({
        description:
          "An imported invoice's figure, or that of a purchase which goes back whole, which holds while the quantity, price and rate stay",
      }),
      stated_tax: out.money.nullable(),
    }),
  ),
  invoice_file: out.maybeText.meta({ description: 'The name of the e-invoice that it was made from' }),
  invoice_total: out.money.nullable().meta({ description: 'What that invoice asks for' }),
  remaining: out.money.meta({ description: 'Still owed to the supplier on a stock-in' }),
  cost: out.cost,
}).meta({ id: 'Receipt' });
