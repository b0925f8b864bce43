import type { Generated } from 'kysely';
import type { Dong } from '../../../domain/money';

/** The e-invoice that a stock-in was made from, as it was uploaded. */
interface BillFilesTable {
  id: Generated<number>;
  store_id: number;
  document_id: number;
  name: string;
  /** Without a branch's hyphen. */
  seller_tax_code: string;
  total: Dong;
  content: Buffer;
  /** The series and number of the invoice that this one replaces. */
  replaces: string | null;
}

/** That invoice by rate. The stock-in's lines may differ, since its goods take in charges at other rates. */
interface BillRatesTable {
  document_id: number;
  vat: number;
  net: Dong;
  tax: Dong;
}

/** The product and unit that somebody chose for a line of a seller's invoice. */
interface BillMatchesTable {
  store_id: number;
  seller_tax_code: string;
  /** The line's code, name and unit. */
  line_key: string;
  product_id: number;
  unit: string;
}

export interface BillTables {
  bill_files: BillFilesTable;
  bill_rates: BillRatesTable;
  bill_matches: BillMatchesTable;
}
