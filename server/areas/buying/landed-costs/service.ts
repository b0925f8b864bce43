import { allocate, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { today } from '../../../../domain/dates';
import { shareCharge, type ShareBy } from '../../../../domain/landed-costs';
import { type Dong, formatMoney } from '../../../../domain/money';
import { ONE } from '../../../../domain/quantity';
import { taxOn } from '../../../../domain/totals';
import { flag } from '../../../db/flag';
import type { Db } from '../../../db/types';
import { builtInSupplierOf } from '../../../db/walk-in';
import { demand } from '../../../http/access';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { lockStore, type StoreRules } from '../../../http/scope';
import { postDebt } from '../../../ledgers/debt';
import { loadHoldings } from '../../../ledgers/holdings';
import { postLandedCost } from '../../../ledgers/landed-costs';
import { conflict, found, invalid } from '../../../messages/refusals';
import {
  BLANK_TERMS,
  checkDate,
  checkNotBefore,
  checkTotal,
  type Document,
  dueDateOf,
  insertApproved,
  insertLines,
  type Line,
  loadLines,
  selectDocuments,
} from '../../../documents';
import { requireParty, type TradingParty } from '../../catalogue';
import { billFields, payWithDocument } from '../../money';
import { landedCostType, type LandedCostView, loadShares } from './queries';
import type { LandedCostCreate } from './schema';

async function lockStockIn(context: Context, id: number): Promise<[Document, StoreRules]> {
  const find = async (): Promise<Document> => {
    const receipt = await selectDocuments(context, ['stock_in']).where('d.id', '=', id).executeTakeFirst();
    if (receipt?.status !== 'approved') throw invalid('receipt_id', 'not_approved_stock_in');
    return receipt;
  };
  const store = await lockStore(context, (await find()).store_id);
  // It may have been cancelled during the wait.
  return [await find(), store];
}

/** A carrier who is paid on the spot need not be among the suppliers. */
async function creditorOf(
  context: Context,
  store_id: number,
  { supplier_id, payment }: LandedCostCreate,
  total: Dong,
): Promise<TradingParty> {
  if (supplier_id != null) {
    const supplier = await requireParty(context, 'supplier', store_id, supplier_id);
    if (!supplier.status) throw invalid('supplier_id', 'party_inactive', { name: supplier.name });
    return supplier;
  }
  if (payment?.value !== total) throw invalid('supplier_id', 'owed_or_paid', { total: formatMoney(total) });
  return requireParty(context, 'supplier', store_id, await builtInSupplierOf(context.db, store_id));
}

interface Charge {
  sub_total: Dong;
  total_vat: Dong;
  vat: number;
  share_by: ShareBy;
}

/** One line for each product of the stock-in: all that was received of it, and its share. */
async function sharedLines(db: Db, receiptId: number, charge: Charge): Promise<Line[]> {
  const bought = await loadLines(db, receiptId);
  const nets = shareCharge(charge.sub_total, bought, charge.share_by);
  const taxes = allocate(charge.total_vat, nets);
  const byProduct = groupBy(bought, (line) => line.product_id);
  const holdings = await loadHoldings(db, [...byProduct.keys()]);
  return [...byProduct].map(([product_id, own]) => {
    const quantity = sumBy(own, (line) => line.base_quantity);
    const net = sumBy(own, ({ position }) => nets[position] ?? 0);
    return {
      ...BLANK_TERMS,
      ...pick(found(holdings.get(product_id)), ['kind', 'name', 'unit']),
      product_id,
      factor: ONE,
      quantity,
      base_quantity: quantity,
      components: [],
      reference_price: 0,
      discount_share: 0,
      vat: charge.vat,
      sub_total: net,
      net,
      tax: sumBy(own, ({ position }) => taxes[position] ?? 0),
    };
  });
}

export async function addLandedCost(context: Context, input: LandedCostCreate): Promise<LandedCostView> {
  const { db } = context;
  const { value, note, payment } = input;
  if (payment) demand(context.actor, 'abilities-create');
  const [receipt, store] = await lockStockIn(context, input.receipt_id);
  const date = input.date ?? today();
  checkDate([store], date);
  checkNotBefore(receipt, date);

  const vat = input.vat ?? 0;
  const charge = { sub_total: value, vat, total_vat: taxOn(value, vat), share_by: input.share_by ?? 'value' };
  const total = value + charge.total_vat;
  checkTotal(total, 'value');
  const party = await creditorOf(context, store.id, input, total);
  const fields = {
    ...charge,
    kind: 'landed_cost',
    store_id: store.id,
    date,
    note,
    total,
    party_id: party.id,
    charged_receipt_id: receipt.id,
    due_date: dueDateOf({ date }, input.due_date, party),
    vat_is_cost: flag(!store.is_company),
  } as const;
  const bill = await billFields(db, fields, input);
  const { posting } = await insertApproved(
    context,
    { ...fields, ...bill },
    receipt.code,
    note,
    input.seller_name,
  );
  const document = { ...fields, id: posting.document_id };
  await insertLines(db, document, await sharedLines(db, receipt.id, charge));
  await postLandedCost(db, posting, await loadShares(context, document));
  await postDebt(db, posting, { party, amount: total, due_date: fields.due_date });
  if (payment) {
    const payee = { ...party, name: input.seller_name ?? party.name };
    await payWithDocument(context, posting, payee, 'payment_voucher', payment);
  }
  return landedCostType.records.created(context, document.id);
}

/** A charge would otherwise stay in the cost of goods that never came. */
export async function refuseIfCharged({ db }: Context, { id, kind }: Document): Promise<void> {
  if (kind !== 'stock_in') return;
  const charge = await db
    .selectFrom('documents')
    .select('code')
    .where((eb) => eb.and({ charged_receipt_id: id, status: 'approved' }))
    .orderBy('id')
    .executeTakeFirst();
  if (charge) throw conflict('receipt_has_landed_cost', charge);
}
