import { sentOr } from '../../../db/names';
import type { Db } from '../../../db/types';
import { invalid } from '../../../messages/refusals';
import type { Document, DocumentFields } from '../../../documents';
import { billFields } from '../../money';
import type { ReceiptSave } from './schema';

type Receipt = Partial<Document> & Pick<Document, 'store_id' | 'kind' | 'party_id'>;

const NO_BILL = {
  has_bill: 0,
  bill_series: null,
  bill_no: null,
  bill_date: null,
  bill_seller: null,
  bill_tax_code: null,
} as const;

/** A draft's bill. Whether it has one is remembered for its supplier, in every store of the business. */
export async function receiptBill(db: Db, receipt: Receipt, input: ReceiptSave): Promise<DocumentFields> {
  const { has_invoice, invoice_no, invoice_series, invoice_date } = input;
  if (receipt.kind !== 'stock_in') {
    if (invoice_no || invoice_series || invoice_date) throw invalid('invoice_no', 'takes_no_invoice');
    return {};
  }
  const said = has_invoice === 0 ? NO_BILL : { has_bill: has_invoice ?? receipt.has_bill };
  const bill = await billFields(db, { ...receipt, ...said, date: sentOr(input.date, receipt.date) }, input);
  if (has_invoice != null)
    await db
      .updateTable('parties')
      .set({ gives_invoices: bill.has_bill })
      .where(
        'contact_id',
        '=',
        db.selectFrom('parties').select('contact_id').where('id', '=', receipt.party_id),
      )
      .execute();
  return bill;
}
