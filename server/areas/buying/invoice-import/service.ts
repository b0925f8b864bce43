import { pricePerUnit } from '../../../../domain/quantity';
import { insertAll } from '../../../db/rows';
import type { Context } from '../../../http/context';
import { lockStore } from '../../../http/scope';
import { found, invalid, invalidFields, type Problem, problem } from '../../../messages/refusals';
import { type Composition, newLine, priceLines, saveDraft } from '../../../documents';
import { resolveLines } from '../../catalogue';
import { receiptBill, receiptType, type ReceiptView } from '../receipts';
import { statedAmounts } from './amounts';
import { isZip } from './elements';
import type { Invoice } from './invoice';
import { companyOf, keyOfInvoice, type Plan, planImport } from './plan';
import { type MatchedLine, rememberChoices } from './products';
import type { InvoiceUpload } from './schema';

function unmatched({ number, name, unit, match }: MatchedLine): Problem[] {
  if (!match) return [problem(`matches.${number}.product_id`, 'bill_product_unknown', { name })];
  return match.unit ? [] : [problem(`matches.${number}.unit`, 'unknown_unit', { product: name, unit })];
}

async function compose(context: Context, invoice: Invoice, plan: Plan): Promise<Composition> {
  const { dealing, supplier, purchase_order, lines, rates } = plan;
  const { store_id, seller_tax_code } = dealing;
  const { seller } = invoice;
  const goods = lines.filter((line) => line.is_goods);
  if (goods.length === 0) throw invalid('file', 'bill_has_no_goods');
  const problems = goods.flatMap(unmatched);
  if (!supplier) problems.unshift(problem('supplier_id', 'bill_supplier_unknown', seller));
  if (!supplier || problems.length > 0) throw invalidFields(problems);
  if (supplier.tax && companyOf(supplier.tax) !== companyOf(seller_tax_code))
    throw invalid('supplier_id', 'bill_of_other_seller', { name: supplier.name, tax_code: seller.tax_code });

  const stated = statedAmounts(invoice, rates, goods);
  const requests = goods.map(({ number, quantity, price, vat, lot, expires_on, match }) => {
    const { product_id, unit, tracks_lots } = found(match ?? undefined);
    const amounts = found(stated.get(number));
    const unit_price = pricePerUnit(amounts.stated_amount, quantity);
    const terms = { ...amounts, quantity, vat, unit_price, default_price: Math.max(price, unit_price) };
    return { product_id, unit, terms, ...(tracks_lots && { lot, expires_on }) };
  });
  const items = await resolveLines(context, store_id, requests, { field: 'items', goodsOnly: true });
  const own = { kind: 'stock_in', party_id: supplier.id, purchase_order_id: purchase_order?.id } as const;
  const bill = await receiptBill(
    context.db,
    { ...own, store_id, bill_seller: seller.name || null, bill_tax_code: seller.tax_code },
    {
      invoice_series: invoice.series,
      invoice_no: invoice.number,
      invoice_date: invoice.date,
      // A household's invoice says nothing of the VAT on its next delivery.
      has_invoice: invoice.tax > 0 ? 1 : null,
    },
  );
  const unpriced = items.map((item) => newLine(item, item.request.terms));
  return { ...own, ...bill, ...priceLines(unpriced, 'items') };
}

export async function importInvoice(
  context: Context,
  upload: InvoiceUpload,
  invoice: Invoice,
): Promise<ReceiptView> {
  const { db } = context;
  const { id: store_id } = await lockStore(context, upload.store_id);
  const plan = await planImport(db, store_id, invoice, upload);
  const draft = await saveDraft(context, receiptType, { store_id }, () => compose(context, invoice, plan));
  await rememberChoices(db, plan.dealing, plan.lines);
  const stem = [draft.code, invoice.seller.tax_code, invoice.series, invoice.number].join('_');
  await db
    .insertInto('bill_files')
    .values({
      ...plan.dealing,
      document_id: draft.id,
      name: `${stem.replace(/[^\w-]/g, '')}.${isZip(upload.file) ? 'zip' : 'xml'}`,
      total: invoice.total,
      content: upload.file,
      replaces: invoice.replaces ? keyOfInvoice(invoice.replaces) : null,
    })
    .execute();
  await insertAll(
    db,
    'bill_rates',
    plan.rates.map((rate) => ({ ...rate, document_id: draft.id })),
  );
  return receiptType.records.changed(context, draft);
}
