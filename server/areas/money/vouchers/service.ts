import { distinct } from '../../../../domain/collections';
import { formatDay, today } from '../../../../domain/dates';
import { OTHER_KIND } from '../../../../domain/funds';
import { now } from '../../../db/instants';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { lockStore, lockStoresOf } from '../../../http/scope';
import { postCash } from '../../../ledgers/cash';
import { conflict, forbidden, invalid } from '../../../messages/refusals';
import { checkDate, type Document, updateDocument } from '../../../documents';
import { requireParty, type TradingParty } from '../../catalogue';
import { expenseBill } from '../bills';
import { findFund, requireFund } from '../funds';
import { categoryNamed, refuseLooseDeposit } from './categories';
import { fundFor, insertVoucher, postVoucher } from './posting';
import { voucherType, type VoucherView } from './queries';
import type { FundMove, VoucherCreate } from './schema';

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
  const { posting } = await insertVoucher(context, 'fund_move', {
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
