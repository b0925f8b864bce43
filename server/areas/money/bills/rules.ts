import { sumBy } from '../../../../domain/arithmetic';
import { type Day, formatDay, today } from '../../../../domain/dates';
import type { VoucherType } from '../../../../domain/documents';
import { type Dong, formatMoney } from '../../../../domain/money';
import { uniqueKey } from '../../../../domain/text';
import { taxWithin } from '../../../../domain/totals';
import { flag } from '../../../db/flag';
import { sentOr } from '../../../db/names';
import type { Db } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';
import type { StoreRules } from '../../../http/scope';
import { invalid, required } from '../../../messages/refusals';
import { type Document, type DocumentFields, STANDS } from '../../../documents';
import { BILL_SELLER, BILL_TAX_CODE, billKey, billOf } from './queries';
import { type BillInput, EXPENSE_BILL_INPUT } from './schema';

interface Bill {
  series: string | null;
  date: Day;
  seller: string | null;
  tax_code: string | null;
}

/** Numbers start again each year, under a new series. A seller without a tax code is known by its name. */
function isSameBill(a: Bill, b: Bill): boolean {
  const isSameSeries =
    a.series && b.series ? a.series === b.series : a.date.slice(0, 4) === b.date.slice(0, 4);
  const isSameSeller =
    a.tax_code && b.tax_code
      ? a.tax_code === b.tax_code
      : uniqueKey(a.seller ?? '') === uniqueKey(b.seller ?? '');
  return isSameSeries && isSameSeller;
}

/** The document that a bill goes on, which has an `id` once it is saved. */
interface Billed extends Partial<Document> {
  store_id: number;
  /** Who was paid, on an expense. */
  name?: string;
}

type Namesake = Pick<Document, 'id' | 'code' | 'total' | 'charged_receipt_id'>;

/** The other standing documents that have this one's bill, were its number this. */
async function documentsWithBill(db: Db, document: Billed, number: string): Promise<Namesake[]> {
  const namesakes = await db
    .selectFrom('documents as d')
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .select(['d.id', 'd.code', 'd.total', 'd.charged_receipt_id'])
    .select(['d.bill_series as series', BILL_SELLER.as('seller'), BILL_TAX_CODE.as('tax_code')])
    .select((eb) => eb.fn.coalesce('d.bill_date', 'd.listed_on').as('date'))
    .where('d.bill_key', '=', billKey(number))
    .where('d.store_id', 'in', storesBeside(document.store_id))
    .where('d.id', '<>', document.id ?? 0)
    .where(STANDS)
    .orderBy('d.id')
    .execute();
  if (namesakes.length === 0) return [];
  const supplier = await db
    .selectFrom('parties')
    .select(['name', 'tax'])
    .where('id', '=', document.party_id ?? 0)
    .executeTakeFirst();
  const bill = {
    series: document.bill_series ?? null,
    date: document.bill_date ?? document.date ?? today(),
    seller: document.bill_seller ?? supplier?.name ?? document.name ?? null,
    tax_code: (document.bill_tax_code ?? supplier?.tax)?.replace('-', '') ?? null,
  };
  return namesakes.filter((other) => isSameBill(bill, other));
}

/** The code of the first of those. */
export async function documentWithBill(
  db: Db,
  document: Billed,
  number: string,
): Promise<string | undefined> {
  return (await documentsWithBill(db, document, number))[0]?.code;
}

/**
 * A landed cost shares a bill with its stock-in, or with the landed costs of other stock-ins, only when it says
 * so, or a charge could count twice.
 */
function refuseRepeat(document: Billed, others: Namesake[], sent: BillInput, isKept: boolean): void {
  const receiptId = document.charged_receipt_id ?? document.id;
  const isOfReceipt = (other: Namesake): boolean => (other.charged_receipt_id ?? other.id) === receiptId;
  const foreign = others.filter((other) => !(isOfReceipt(other) && (isKept || sent.on_receipt_invoice)));
  const repeated = foreign.find(
    (other) => isOfReceipt(other) || !document.charged_receipt_id || !other.charged_receipt_id,
  );
  if (repeated) throw invalid('invoice_no', 'invoice_entered', { code: repeated.code });
  if (!foreign[0] || isKept) return;
  if (!sent.shares_invoice) throw invalid('invoice_no', 'invoice_on_other_charge', { code: foreign[0].code });
  const sum = sumBy([document, ...foreign], ({ total = 0 }) => total);
  // Each part's VAT is rounded by itself.
  if (sum > required('invoice_total', sent.invoice_total) + foreign.length) {
    const codes = foreign.map(({ code }) => code).join(', ');
    throw invalid('invoice_total', 'parts_above_invoice', { sum: formatMoney(sum), codes });
  }
}

async function billOfReceipt(db: Db, { charged_receipt_id, party_id }: Billed): Promise<BillInput> {
  const receipt = await db
    .selectFrom('documents')
    .selectAll()
    .where('id', '=', charged_receipt_id ?? 0)
    .executeTakeFirstOrThrow();
  if (!receipt.bill_no || receipt.party_id !== party_id)
    throw invalid('on_receipt_invoice', 'not_on_receipt_invoice', { code: receipt.code });
  const imported = await db
    .selectFrom('bill_files')
    .select('total')
    .where('document_id', '=', receipt.id)
    .executeTakeFirst();
  if (imported && receipt.total >= imported.total)
    throw invalid('on_receipt_invoice', 'receipt_holds_whole_invoice', { code: receipt.code });
  return billOf(receipt);
}

type BillFields = Pick<DocumentFields, 'has_bill' | Extract<keyof Document, `bill_${string}`>>;

/** The columns of a document's bill, which keep what is not sent. Call it under the store's lock. */
export async function billFields(db: Db, document: Billed, sent: BillInput): Promise<BillFields> {
  const input = sent.on_receipt_invoice ? await billOfReceipt(db, document) : sent;
  if (input.invoice_date && input.invoice_date > today())
    throw invalid('invoice_date', 'date_in_future', { date: formatDay(today()) });
  const bill = {
    bill_series: sentOr(input.invoice_series, document.bill_series ?? null),
    bill_no: sentOr(input.invoice_no, document.bill_no ?? null),
    bill_date: sentOr(input.invoice_date, document.bill_date ?? null),
    bill_seller: sentOr(input.seller_name, document.bill_seller ?? null),
    bill_tax_code: sentOr(input.seller_tax_code, document.bill_tax_code ?? null),
  };
  const bill_key = bill.bill_no && billKey(bill.bill_no);
  const others = bill_key ? await documentsWithBill(db, { ...document, ...bill }, bill_key) : [];
  refuseRepeat(document, others, sent, bill_key === document.bill_key);
  const has_bill = flag(Boolean(document.has_bill || bill_key || bill.bill_series || bill.bill_date));
  return { ...bill, bill_key, has_bill };
}

/** An expense is what was paid, with its VAT inside. A household cannot deduct that. */
export function expenseAmounts(store: StoreRules, total: Dong, vat: number | null): DocumentFields {
  const total_vat = taxWithin(total, vat ?? 0);
  return { vat, total_vat, sub_total: total - total_vat, vat_is_cost: flag(!store.is_company) };
}

interface NewVoucher extends BillInput {
  type: VoucherType;
  name: string;
  value: Dong;
  category?: string | null;
  date?: Day | null;
}

/** What is paid to a supplier has its invoice on the stock-in. */
export async function expenseBill(db: Db, store: StoreRules, input: NewVoucher): Promise<DocumentFields> {
  const { type, category, name, date, value, vat = null } = input;
  if (type === 'payment_voucher' && category)
    return {
      ...(await billFields(db, { store_id: store.id, name, date }, input)),
      ...expenseAmounts(store, value, vat),
    };
  const [sent] = Object.entries(input).find(([field, given]) => field in EXPENSE_BILL_INPUT && given) ?? [];
  if (sent) throw invalid(sent, 'takes_no_invoice');
  return {};
}
