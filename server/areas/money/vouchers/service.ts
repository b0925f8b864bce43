import { distinct } from '../../../../domain/collections';
import { type Day, formatDay, today } from '../../../../domain/dates';
import type { DocumentKind, VoucherType } from '../../../../domain/documents';
import { OTHER_KIND } from '../../../../domain/funds';
import { type Dong, formatMoney } from '../../../../domain/money';
import { sortKey } from '../../../../domain/text';
import { now } from '../../../db/instants';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { lockStore, lockStoresOf, type StoreRules } from '../../../http/scope';
import { postCash } from '../../../ledgers/cash';
import { postDebt } from '../../../ledgers/debt';
import type { Posting } from '../../../ledgers/posting';
import { conflict, forbidden, invalid } from '../../../messages/refusals';
import {
  checkDate,
  type Document,
  type DocumentFields,
  insertApproved,
  type Payment,
  updateDocument,
} from '../../../documents';
import { requireParty, type TradingParty } from '../../catalogue';
import { expenseBill } from '../bills';
import { type ChosenFund, findFund, type FundChoice, requireFund } from '../funds';
import { categoryNamed, type CategoryTerms, refuseLooseDeposit } from './categories';
import { voucherType, type VoucherView } from './queries';
import type { FundMove, VoucherCreate } from './schema';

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
  /** An expense's VAT and bill. */
  bill?: DocumentFields;
}

async function insertVoucher(context: Context, kind: DocumentKind, terms: VoucherTerms): Promise<Posting> {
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
  };
  const posting = await insertApproved(context, fields, name, note);
  await db
    .insertInto('vouchers')
    .values({
      document_id: posting.document_id,
      store_id,
      name,
      name_sort: sortKey(name),
      address: terms.address ?? party?.address,
      fund_id,
      to_fund_id,
      tendered: terms.tendered,
      ...category,
      collector_id: actor.isSalesStaff ? actor.id : null,
    })
    .execute();
  return posting;
}

/** The fund that takes a payment, whose fields are at `path` in the request. */
async function fundFor(db: Db, storeId: number, payment: Payment, path = ''): Promise<ChosenFund> {
  const { value, tendered } = payment;
  const fund = await requireFund(db, storeId, payment, `${path}fund_id`);
  if (tendered == null) return fund;
  if (fund.kind !== 'cash') throw invalid(`${path}tendered`, 'tendered_is_cash');
  if (tendered < value) throw invalid(`${path}tendered`, 'tendered_below_value', { min: formatMoney(value) });
  return fund;
}

async function postVoucher(context: Context, type: VoucherType, terms: VoucherTerms): Promise<VoucherView> {
  const { party, value, fund_id, paid_document_id } = terms;
  const isReceipt = type === 'receipt_voucher';
  const posting = await insertVoucher(context, type, terms);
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
  return voucherType.records.created(context, posting.document_id);
}

/** Money that changes hands as a document is approved or cancelled. The voucher takes that posting's date. */
export async function payWithDocument(
  context: Context,
  { store_id, document_id, date }: Posting,
  party: TradingParty,
  type: VoucherType,
  payment: Payment,
  path = 'payment',
): Promise<VoucherView> {
  const fund = await fundFor(context.db, store_id, payment, `${path}.`);
  return postVoucher(context, type, {
    ...payment,
    fund_id: fund.id,
    store_id,
    date,
    party,
    name: party.name,
    paid_document_id: document_id,
  });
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

const NAMED = {
  order_id: { kinds: ['order'], refusal: 'not_agents_order' },
  receipt_id: { kinds: ['stock_in', 'landed_cost'], refusal: 'not_suppliers_receipt' },
} as const;

/** Refuses an id that is not an approved order of this agent, or an approved stock-in of this supplier. */
export async function checkNamedDocument(
  db: Db,
  party: TradingParty | undefined,
  field: keyof typeof NAMED,
  id: number | null | undefined,
): Promise<Pick<Document, 'id' | 'code' | 'date' | 'due_date' | 'sales_id'> | undefined> {
  if (id == null) return undefined;
  const { kinds, refusal } = NAMED[field];
  const wanted = { id, status: 'approved', party_id: party?.id ?? 0 } as const;
  const found = await db
    .selectFrom('documents')
    .select(['id', 'code', 'date', 'due_date', 'sales_id'])
    .where((eb) => eb.and(wanted))
    .where('kind', 'in', kinds)
    .executeTakeFirst();
  if (!found) throw invalid(field, refusal);
  return found;
}

/** The one agent or supplier that a request names, if it names either. */
export async function namedParty(
  context: Context,
  storeId: number,
  { agency_id, supplier_id }: Pick<VoucherCreate, 'agency_id' | 'supplier_id'>,
): Promise<TradingParty | undefined> {
  if (agency_id != null && supplier_id != null) throw invalid('supplier_id', 'one_counterpart');
  if (agency_id != null) return requireParty(context, 'agent', storeId, agency_id);
  return supplier_id == null ? undefined : requireParty(context, 'supplier', storeId, supplier_id);
}

export async function createVoucher(context: Context, input: VoucherCreate): Promise<VoucherView> {
  const { type, category } = input;
  const date = input.date ?? today();
  if (context.actor.isSalesStaff) {
    if (type !== 'receipt_voucher' || input.supplier_id != null || category) throw forbidden();
    if (date !== today()) throw invalid('date', 'must_be_today', { date: formatDay(today()) });
  }
  const store = await lockStore(context, input.store_id);
  checkDate([store], date);
  const fund = await fundFor(context.db, store.id, input);
  const party = await namedParty(context, store.id, input);
  if (party && category) throw invalid('category', 'one_counterpart');
  if (!party && !category)
    throw invalid(type === 'receipt_voucher' ? 'agency_id' : 'supplier_id', 'one_counterpart');
  if (category) await refuseLooseDeposit(context, store.id, category);
  await checkNamedDocument(context.db, party, 'order_id', input.order_id);
  await checkNamedDocument(context.db, party, 'receipt_id', input.receipt_id);

  return postVoucher(context, type, {
    ...input,
    fund_id: fund.id,
    store_id: store.id,
    date,
    party,
    category: category ? await categoryNamed(context, store.id, category) : undefined,
    paid_document_id: input.order_id ?? input.receipt_id,
    bill: await expenseBill(context.db, store, input),
  });
}

export async function moveFunds(context: Context, input: FundMove): Promise<VoucherView> {
  const { db } = context;
  const { value, note, from_fund_id, to_fund_id } = input;
  const date = input.date ?? today();
  const store = await lockStore(context, input.store_id);
  checkDate([store], date);
  const from = await findFund(
    db,
    store.id,
    { fund_id: from_fund_id, payment_method: input.from },
    'from_fund_id',
  );
  const target = to_fund_id == null ? { payment_method: OTHER_KIND[from.kind] } : { fund_id: to_fund_id };
  const to = await requireFund(db, store.id, target, 'to_fund_id');
  if (to.id === from.id) throw invalid('to_fund_id', 'same_fund');
  const posting = await insertVoucher(context, 'fund_move', {
    store_id: store.id,
    date,
    note,
    value,
    fund_id: from.id,
    to_fund_id: to.id,
    name: context.actor.name,
  });
  const way = from.kind === to.kind ? 'shifted' : 'moved';
  await postCash(db, posting, { fund_id: from.id, flow: `${way}_out`, amount: -value, sales_id: null });
  await postCash(db, posting, { fund_id: to.id, flow: `${way}_in`, amount: value, sales_id: null });
  return voucherType.records.created(context, posting.document_id);
}

/** All or none. It moves no money: the receipts counted from the moment they were taken. */
export async function confirmHandIn(context: Context, ids: number[]): Promise<void> {
  await lockStoresOf(context, 'documents', ids);
  for (const id of distinct(ids)) {
    const voucher = await voucherType.records.load(context, id);
    if (voucher.handed_in || voucher.status !== 'approved')
      throw conflict('nothing_to_hand_in', { code: voucher.code });
    await context.db
      .updateTable('vouchers')
      .set({ handed_in_at: now() })
      .where('document_id', '=', id)
      .execute();
    await updateDocument(context, voucher, {});
    await voucherType.records.changed(context, voucher);
  }
}
