import type { Day } from '../../../../domain/dates';
import type { DocumentKind, VoucherType } from '../../../../domain/documents';
import { type Dong, formatMoney } from '../../../../domain/money';
import { sortKey } from '../../../../domain/text';
import { insertAll } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { recordChange } from '../../../http/audit';
import type { Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { postCash } from '../../../ledgers/cash';
import { postDebt } from '../../../ledgers/debt';
import type { Posting } from '../../../ledgers/posting';
import { invalid } from '../../../messages/refusals';
import { checkDate, type DocumentFields, insertApproved, type Payment } from '../../../documents';
import type { TradingParty } from '../../catalogue';
import { type ChosenFund, type FundChoice, requireFund } from '../funds';
import { categoryNamed, type CategoryTerms } from './categories';
import { voucherType, type VoucherView } from './queries';

interface VoucherTerms extends Pick<Payment, 'value' | 'tendered'> {
  fund_id: number;
  to_fund_id?: number;
  store_id: number;
  date: Day;
  name: string;
  address?: string | null;
  note?: string | null;
  party?: TradingParty;
  category?: CategoryTerms;
  paid_document_id?: number | null;
  /** That of its document, if that is approved first: only a later voucher counts as paid afterwards. */
  approved_at?: string;
  /** An expense's VAT and bill. */
  bill?: DocumentFields;
}

export async function insertVoucher(
  context: Context,
  kind: DocumentKind,
  terms: VoucherTerms,
): Promise<{ posting: Posting; code: string }> {
  const { db, actor } = context;
  const { store_id, date, name, note, value, party, paid_document_id, fund_id, to_fund_id, category } = terms;
  const fields = {
    sub_total: value,
    ...terms.bill,
    store_id,
    kind,
    date,
    note,
    paid_document_id,
    party_id: party?.id,
    sales_id: party?.sales_id,
    total: value,
    approved_at: terms.approved_at,
  };
  const inserted = await insertApproved(context, fields, name, note);
  await insertAll(db, 'vouchers', [
    {
      document_id: inserted.posting.document_id,
      store_id,
      name,
      name_sort: sortKey(name),
      address: terms.address ?? party?.address,
      fund_id,
      to_fund_id,
      tendered: terms.tendered,
      ...category,
      collector_id: actor.isSalesStaff ? actor.id : null,
    },
  ]);
  return inserted;
}

/** The fund that takes a payment, whose fields are at `path` in the request. */
export async function fundFor(db: Db, storeId: number, payment: Payment, path = ''): Promise<ChosenFund> {
  const { value, tendered } = payment;
  const fund = await requireFund(db, storeId, payment, `${path}fund_id`);
  if (tendered == null) return fund;
  if (fund.kind !== 'cash') throw invalid(`${path}tendered`, 'tendered_is_cash');
  if (tendered < value) throw invalid(`${path}tendered`, 'tendered_below_value', { min: formatMoney(value) });
  return fund;
}

async function enterVoucher(
  context: Context,
  type: VoucherType,
  terms: VoucherTerms,
): Promise<{ id: number; code: string }> {
  const { party, value, fund_id, paid_document_id } = terms;
  const isReceipt = type === 'receipt_voucher';
  const { posting, code } = await insertVoucher(context, type, terms);
  await postCash(context.db, posting, {
    fund_id,
    flow: terms.category?.is_opening ? 'opening' : isReceipt ? 'revenue' : 'expense',
    amount: isReceipt ? value : -value,
    sales_id: party?.sales_id ?? null,
  });
  if (party) {
    const isRefund = isReceipt === (party.kind === 'supplier');
    await postDebt(context.db, posting, {
      party,
      is_payment: 1,
      amount: isRefund ? value : -value,
      settles_id: isRefund ? null : paid_document_id,
    });
  }
  return { id: posting.document_id, code };
}

export async function postVoucher(
  context: Context,
  type: VoucherType,
  terms: VoucherTerms,
): Promise<VoucherView> {
  return voucherType.records.created(context, (await enterVoucher(context, type, terms)).id);
}

/** Money that changes hands as a document is approved or cancelled. The voucher takes that posting's date. */
export async function payWithDocument(
  context: Context,
  { store_id, document_id, date }: Posting,
  party: TradingParty,
  type: VoucherType,
  payment: Payment & Pick<VoucherTerms, 'approved_at'>,
  path = 'payment',
): Promise<void> {
  const fund = await fundFor(context.db, store_id, payment, `${path}.`);
  const { name } = party;
  const terms = { fund_id: fund.id, store_id, date, party, name, paid_document_id: document_id };
  const { id, code } = await enterVoucher(context, type, { ...payment, ...terms });
  // These are all the facts that such a voucher has, so a sale need not read it back.
  const after = { status: 'approved', date, total: payment.value, party: name, name };
  const money = {
    payment_method: fund.kind,
    fund: fund.name,
    handed_in: context.actor.isSalesStaff ? false : null,
  };
  const subject = { entity: voucherType.records.name, id, storeId: store_id, label: code };
  await recordChange(context, { ...subject, action: 'created', after: { ...after, ...money } });
}

/** A receipt for an amount above 0, or else a payment, in a locked store's category of that name. */
export async function postInCategory(
  context: Context,
  store: StoreRules,
  category: string,
  amount: Dong,
  terms: Pick<VoucherTerms, 'fund_id' | 'date' | 'name' | 'note'>,
): Promise<VoucherView> {
  checkDate([store], terms.date);
  return postVoucher(context, amount > 0 ? 'receipt_voucher' : 'payment_voucher', {
    ...terms,
    store_id: store.id,
    value: Math.abs(amount),
    category: await categoryNamed(context, store.id, category),
  });
}

/** Money that is only held, in or with an amount below 0 out. It touches no debt, and never counts in profit. */
export async function holdWithDocument(
  context: Context,
  { store_id, document_id, date }: Posting,
  category: string,
  amount: Dong,
  terms: FundChoice & Pick<VoucherTerms, 'name' | 'address' | 'note'>,
): Promise<VoucherView> {
  const fund = await requireFund(context.db, store_id, terms);
  return postVoucher(context, amount > 0 ? 'receipt_voucher' : 'payment_voucher', {
    ...terms,
    fund_id: fund.id,
    store_id,
    date,
    value: Math.abs(amount),
    category: { ...(await categoryNamed(context, store_id, category)), counts_in_profit: 0, is_opening: 0 },
    paid_document_id: document_id,
  });
}
