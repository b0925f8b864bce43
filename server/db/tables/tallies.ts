import type { DocumentKind, DocumentStatus } from '../../../domain/documents';
import type { InvoiceStatus } from '../../../domain/invoices';
import type { Dong } from '../../../domain/money';
import type { Milli } from '../../../domain/quantity';

// Only triggers write these. Their columns bear the names of the columns that they group by or sum.

interface StoreTally {
  store_id: number;
  row_count: number;
}

interface AmountsTally extends StoreTally {
  sub_total: Dong;
  total_vat: Dong;
  total: Dong;
}

export interface TallyTables {
  document_tallies: AmountsTally & { kind: DocumentKind; party_id: number; status: DocumentStatus };
  invoice_tallies: AmountsTally & { status: InvoiceStatus };
  audit_tallies: StoreTally;
  sales_tallies: { party_id: number; product_id: number; row_count: number; quantity: Milli };
}
