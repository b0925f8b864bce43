import type { Day } from '../../../domain/dates';

// `server/ledgers/sums` declares what each column holds, and is the only code that writes them.

type Sum<Column extends string> = Record<Column | 'store_id' | 'row_count', number> & { date: Day };
type Spanned<Column extends string> = Sum<Column> & { span: 'month' | 'year' };

type Sales = 'net' | 'tax' | 'cost';
type Lines = 'lines' | 'sub_total' | 'first_id' | 'last_id';
type Found = 'party_id' | 'is_order' | Sales | 'sub_total' | 'last_id';

export type SummedLedger = 'stock_entries' | 'sales_postings' | 'cash_entries';

export interface SumTables {
  /** One row: the id of the last entry of each ledger that the sums hold. */
  summed_until: Record<'id' | SummedLedger, number>;
  stock_sums: Spanned<'product_id' | 'quantity' | 'value' | 'in_quantity' | 'in_value' | 'cost' | 'gain'>;
  purchase_sums: Spanned<'party_id' | 'product_id' | Lines>;
  product_sums: Spanned<'product_id' | 'quantity' | Sales | Lines>;
  agent_sums: Spanned<'party_id' | 'sales_id' | 'cashier_id' | Sales | 'orders'>;
  collection_sums: Spanned<'party_id' | 'sales_id' | 'amount'>;
  collection_days: Sum<'amount'>;
  search_months: Sum<Found | 'first_id'> & { texts: string };
  search_rows: Sum<Found | 'posting_id'> & { search_text: string };
}
