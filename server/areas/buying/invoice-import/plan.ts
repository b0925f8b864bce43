import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';
import { invalid } from '../../../messages/refusals';
import { STANDS } from '../../../documents';
import { billKey, documentWithBill } from '../../money';
import { countedLines, type Rate, ratesOf } from './amounts';
import type { Invoice } from './invoice';
import { type Dealing, type MatchedLine, matchLines } from './products';
import type { InvoiceUpload } from './schema';

interface Supplier {
  id: number;
  name: string;
  tax: string | null;
}

/** What an invoice would become in a store. */
export interface Plan {
  dealing: Dealing;
  supplier: Supplier | undefined;
  purchase_order: { id: number; code: string } | null;
  lines: MatchedLine[];
  rates: Rate[];
}

const bareCode = (taxCode: string | null): string => (taxCode ?? '').replace('-', '');

/** The digits that a company's branches share. */
export const companyOf = (taxCode: string): string => taxCode.slice(0, 10);

export function keyOfInvoice({ series, number }: Pick<Invoice, 'series' | 'number'>): string {
  return `${series} ${billKey(number)}`;
}

async function checkBuyer(db: Db, storeId: number, { seller, buyer_tax_code }: Invoice): Promise<void> {
  const { own } = await db
    .selectFrom('stores')
    .select('supplier_tax_code as own')
    .where('id', '=', storeId)
    .executeTakeFirstOrThrow();
  if (bareCode(seller.tax_code) === bareCode(own)) throw invalid('file', 'bill_is_own');
  if (buyer_tax_code && bareCode(buyer_tax_code) !== bareCode(own))
    throw invalid('file', 'bill_for_other_buyer', { buyer: buyer_tax_code, own: own || '–' });
}

/** The goods of a replaced invoice must not come in a second time with its replacement, whichever is entered first. */
async function checkIsNew(db: Db, store_id: number, invoice: Invoice): Promise<void> {
  const { seller, date, replaces } = invoice;
  const holderOf = ({ series, number }: Pick<Invoice, 'series' | 'number'>) =>
    documentWithBill(
      db,
      {
        store_id,
        bill_series: series,
        bill_date: date,
        bill_seller: seller.name,
        bill_tax_code: seller.tax_code,
      },
      number,
    );
  const code = await holderOf(invoice);
  if (code) throw invalid('file', 'invoice_entered', { code });
  const former = replaces && (await holderOf(replaces));
  if (former) throw invalid('file', 'bill_replaces_entered', { number: replaces.number, code: former });
  const replacement = await db
    .selectFrom('bill_files as f')
    .innerJoin('documents as d', 'd.id', 'f.document_id')
    .select('d.code')
    .where('f.store_id', 'in', storesBeside(store_id))
    .where('f.seller_tax_code', '=', bareCode(seller.tax_code))
    .where('f.replaces', '=', keyOfInvoice(invoice))
    .where(STANDS)
    .executeTakeFirst();
  if (replacement) throw invalid('file', 'bill_was_replaced', replacement);
}

/** The chosen one, or the one with the seller's tax code, or one that was chosen for the seller before. */
async function findSupplier(
  db: Db,
  { store_id, seller_tax_code }: Dealing,
  chosenId: number | null | undefined,
): Promise<Supplier | undefined> {
  const suppliers = db
    .selectFrom('parties')
    .select(['id', 'name', 'tax'])
    .where((eb) => eb.and({ store_id, kind: 'supplier' }));
  if (chosenId == null)
    return suppliers
      .where(
        sql<SqlBool>`(replace(tax, '-', '') = ${seller_tax_code} or (is_default = 0
          and (tax is null or substr(tax, 1, 10) = ${companyOf(seller_tax_code)}) and id in (
          select d.party_id from bill_files f join documents d on d.id = f.document_id
          where f.store_id = ${store_id} and f.seller_tax_code = ${seller_tax_code} and d.status <> 'cancelled')))`,
      )
      .orderBy('status', 'desc')
      .orderBy(sql`coalesce(replace(tax, '-', ''), '') <> ${seller_tax_code}`)
      .orderBy('id')
      .executeTakeFirst();
  const chosen = await suppliers.where('id', '=', chosenId).executeTakeFirst();
  if (!chosen) throw invalid('supplier_id', 'unknown_choice');
  return chosen;
}

/** The supplier's open order that awaits most of these goods, and of equals the oldest. */
async function findOrder(
  db: Db,
  storeId: number,
  supplierId: number,
  lines: readonly MatchedLine[],
): Promise<Plan['purchase_order']> {
  const order = await db
    .selectFrom('purchase_progress as o')
    .innerJoin('documents as d', 'd.id', 'o.document_id')
    .select(['d.id', 'd.code'])
    .where((eb) => eb.and({ 'o.store_id': storeId, 'd.party_id': supplierId }))
    .where(sql<SqlBool>`o.remaining_quantity > 0`)
    .where(
      'o.product_id',
      'in',
      lines.map(({ match }) => match?.product_id ?? 0),
    )
    .groupBy(['d.id', 'd.code'])
    .orderBy(sql`count(distinct o.product_id)`, 'desc')
    .orderBy('d.id')
    .executeTakeFirst();
  return order ?? null;
}

export async function planImport(
  db: Db,
  store_id: number,
  invoice: Invoice,
  { supplier_id, matches }: InvoiceUpload,
): Promise<Plan> {
  await checkBuyer(db, store_id, invoice);
  await checkIsNew(db, store_id, invoice);
  if (invoice.lines.length > 0 && invoice.lines.every((line) => line.amount < 0))
    throw invalid('file', 'bill_only_lowers');
  if (!invoice.lines.some((line) => line.quantity > 0)) throw invalid('file', 'bill_has_no_goods');
  const dealing = { store_id, seller_tax_code: bareCode(invoice.seller.tax_code) };
  const lines = await matchLines(db, dealing, countedLines(invoice), matches);
  const supplier = await findSupplier(db, dealing, supplier_id);
  const purchase_order = supplier ? await findOrder(db, store_id, supplier.id, lines) : null;
  return { dealing, supplier, purchase_order, lines, rates: ratesOf(invoice, lines) };
}
