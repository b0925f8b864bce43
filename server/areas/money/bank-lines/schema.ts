import { z } from 'zod';
import { CLUES, LINE_STATUSES, MAX_PARTS, OPEN_REASONS } from '../../../../domain/bank-lines';
import { LIMITS } from '../../../../domain/limits';
import { clearable, Id, IdText, listOf, optionalText, refusedWith, requiredText } from '../../../http/fields';
import { ErrorReply, out } from '../../../http/replies';
import { LAYOUT, sheetFields, Warnings } from '../../../intake/schema';
import { DATE_ORDERS } from '../../../sheets/dates';
import { statementFormat } from './statements/format';

export const StatementImport = z.object({
  ...sheetFields(statementFormat),
  fund_id: IdText.meta({ description: 'The bank account' }),
  file_name: clearable(requiredText()).meta({ description: 'For the audit trail' }),
  date_order: clearable(z.enum(DATE_ORDERS)).meta({ description: 'Where the file leaves it in doubt' }),
});
export type StatementImport = z.output<typeof StatementImport>;

export const StatementResult = z
  .object({
    created: out.count,
    skipped: out.count.meta({ description: 'Transfers that the account had already' }),
    matched: out.count.meta({ description: 'Those of `created` that their payment codes booked' }),
    warnings: Warnings,
  })
  .meta({ id: 'StatementResult' });

export const StatementRefusal = ErrorReply.extend({
  rows: z.array(z.object({ row: out.count, message: out.text })).optional(),
  layout: z.object(LAYOUT).meta({ id: 'StatementLayout' }).optional(),
}).meta({ id: 'StatementRefusal' });

const TARGET = {
  agency_id: Id.nullish(),
  order_id: Id.nullish().meta({ description: 'The order that it settles first. It needs no `agency_id`' }),
  supplier_id: Id.nullish(),
  receipt_id: Id.nullish().meta({ description: 'With `supplier_id`: the stock-in that it settles first' }),
  category: optionalText().meta({ description: "A name. A new one joins the store's list" }),
  other_fund_id: Id.nullish().meta({ description: 'Posts a move from or to this fund' }),
  voucher_id: Id.nullish().meta({ description: 'A voucher or move of this fund. Nothing is posted' }),
};

const Part = z.object({
  ...TARGET,
  value: z
    .int()
    .min(1 - LIMITS.money)
    .max(LIMITS.money - 1)
    .refine((value) => value !== 0, refusedWith('not_zero'))
    .meta({ description: 'Below 0 goes against the line, as a fee taken out of a payment does' }),
});

export const LineMatch = z
  .object({
    ...TARGET,
    parts: listOf(Part, { max: MAX_PARTS })
      .optional()
      .meta({ description: 'A split, in place of the other fields' }),
  })
  .meta({ id: 'BankLineMatch' });
export type LineMatch = z.output<typeof LineMatch>;

export const SIGNED = out.money.meta({ description: 'Whole đồng. Above 0 is money in' });

export const BankLine = z
  .object({
    id: out.id,
    store_id: out.id,
    fund_id: out.id,
    fund_name: out.text,
    date: out.day,
    time: out.maybeText,
    amount: SIGNED,
    fee: out.money.meta({ description: 'The part of `amount` that is fee and tax' }),
    remainder: out.money.meta({ description: 'The part of `amount` that no voucher books' }),
    note: out.text,
    reference: out.maybeText,
    payer_name: out.maybeText,
    payer_account: out.maybeText,
    status: z.enum(LINE_STATUSES),
    reason: z
      .enum(OPEN_REASONS)
      .nullable()
      .meta({ description: 'Why it is open, where there is more to say' }),
    vouchers: z.array(
      z.object({
        id: out.id,
        code: out.text,
        name: out.text,
        amount: SIGNED,
        is_posted: out.yesNo.meta({ description: 'Written by the match, and cancelled if that is undone' }),
      }),
    ),
  })
  .meta({ id: 'BankLine' });

export const UnlinkedVoucher = z
  .object({
    id: out.id,
    store_id: out.id,
    fund_id: out.id,
    code: out.text,
    date: out.day,
    name: out.text,
    note: out.maybeText,
    amount: SIGNED,
  })
  .meta({ id: 'UnlinkedVoucher' });

export const Suggestion = z
  .object({
    kind: z.enum(['agent', 'supplier', 'category', 'voucher', 'fund_move']),
    name: out.text,
    code: out.maybeText.meta({ description: 'Of the order, stock-in or voucher' }),
    date: out.day.nullable(),
    debt: out.money.nullable(),
    clues: z.array(z.enum(CLUES)),
    match: z
      .object({
        agency_id: out.id,
        order_id: out.id,
        supplier_id: out.id,
        receipt_id: out.id,
        category: out.text,
        other_fund_id: out.id,
        voucher_id: out.id,
      })
      .partial()
      .meta({ description: 'The body that accepts it' }),
  })
  .meta({ id: 'BankLineSuggestion' });
export type Suggestion = z.input<typeof Suggestion>;

const Group = z.object({ count: out.count, total: SIGNED });

export const Reconciliation = z
  .object({
    id: out.id,
    store_id: out.id,
    name: out.text,
    status: out.flag,
    bank_name: out.maybeText,
    account_number: out.maybeText,
    first_date: out.day.nullable(),
    last_date: out.day.nullable(),
    bank_balance: out.money
      .nullable()
      .meta({ description: 'On `last_date`. Null if the bank has given none' }),
    book_balance: out.money,
    open: Group,
    ignored: Group,
    unlinked: Group.meta({ description: 'Vouchers from `first_date` on that no line shows' }),
    unexplained: out.money.nullable().meta({
      description: 'bank − books − open − ignored + unlinked: an opening balance or a missing statement',
    }),
  })
  .meta({ id: 'BankReconciliation' });
