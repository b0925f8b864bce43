import { z } from 'zod';
import { PAYMENT_METHODS, VOUCHER_TYPES } from '../../../../domain/documents';
import { Id, optionalText, PositiveAmount, requiredText } from '../../../http/fields';
import { out } from '../../../http/replies';
import { DOCUMENT_OUTPUT, DRAFT_INPUT, namingFund, PartyRef, PAYMENT_INPUT } from '../../../documents';
import { BILL_OUTPUT, EXPENSE_BILL_INPUT, SELLER_OUTPUT } from '../bills';
import { FUND_OUTPUT } from '../funds';

export const VOUCHER_KINDS = [...VOUCHER_TYPES, 'fund_move'] as const;

const { store_id, date, note } = DRAFT_INPUT;

export const VoucherCreate = namingFund(
  z.object({
    store_id,
    date,
    note,
    type: z.enum(VOUCHER_TYPES),
    name: requiredText().meta({ description: 'Who paid or was paid' }),
    address: optionalText(),
    ...PAYMENT_INPUT,
    agency_id: Id.nullish(),
    supplier_id: Id.nullish(),
    category: optionalText().meta({ description: "A name. A new one joins the store's list" }),
    ...EXPENSE_BILL_INPUT,
    order_id: Id.nullish().meta({ description: 'The order that a receipt settles first' }),
    receipt_id: Id.nullish().meta({
      description: 'The stock-in or landed cost that a payment settles first',
    }),
  }),
).meta({ id: 'VoucherCreate' });
export type VoucherCreate = z.output<typeof VoucherCreate>;

export const FundMove = namingFund(
  z.object({
    store_id,
    date,
    note,
    value: PositiveAmount,
    from: z
      .enum(PAYMENT_METHODS)
      .nullish()
      .meta({ description: 'Without `from_fund_id`, the default fund of this kind' }),
    from_fund_id: Id.nullish(),
    to_fund_id: Id.nullish().meta({ description: 'By default, the default fund of the other kind' }),
  }),
  'from',
  'from_fund_id',
).meta({ id: 'FundMove' });
export type FundMove = z.output<typeof FundMove>;

export const TENDER_OUTPUT = {
  tendered: out.money.nullable().meta({ description: 'The cash handed over, where that was recorded' }),
  change: out.money.nullable(),
};

export const Voucher = z
  .object({
    ...DOCUMENT_OUTPUT,
    type: z.enum(VOUCHER_KINDS),
    name: out.text,
    address: out.maybeText,
    value: out.money,
    vat: out.maybeNumber,
    total_vat: out.money.meta({ description: "The VAT inside an expense's `value`" }),
    ...BILL_OUTPUT,
    has_invoice: out.yesNo,
    ...SELLER_OUTPUT,
    ...TENDER_OUTPUT,
    ...FUND_OUTPUT,
    to_fund_id: out.maybeNumber.meta({ description: 'For a move: the fund that the money entered' }),
    to_fund_name: out.maybeText,
    to_payment_method: z.enum(PAYMENT_METHODS).nullable(),
    agency_id: out.maybeNumber,
    agency: PartyRef.nullable(),
    supplier_id: out.maybeNumber,
    supplier: PartyRef.nullable(),
    category_id: out.maybeNumber,
    category: out.maybeText,
    counts_in_profit: out.flag.meta({ description: "Its category's flag when it was posted" }),
    is_opening: out.yesNo.meta({ description: 'Opening cash: part of the opening balance' }),
    order_id: out.maybeNumber,
    source_id: out.maybeNumber.meta({
      description: 'The order, stock-in, stock-out or return that it belongs to',
    }),
    source_kind: out.maybeText,
    source_code: out.maybeText,
    collector_id: out.maybeNumber,
    collector_name: out.maybeText,
    handed_in: z
      .boolean()
      .meta({ description: 'False while the sales user who collected it still holds the money' }),
  })
  .meta({ id: 'Voucher' });
