import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type {
  InvoiceFailure,
  InvoiceFormat,
  InvoiceKind,
  InvoiceStatus,
  TaxStatus,
} from '../../../domain/invoices';
import type { Dong } from '../../../domain/money';
import type { Flag } from '../flag';

interface InvoicesTable {
  id: Generated<number>;
  store_id: number;
  order_id: number;
  order_code: string;
  kind: InvoiceKind;
  status: InvoiceStatus;
  parent_id: number | null;
  document_id: number | null;
  is_sample: Flag;
  date: Day;
  search_text: string;

  transaction_uuid: string;
  body: string;
  seller_tax_code: string;
  template_code: string;
  invoice_series: string;
  buyer_name: string;
  buyer_sort: string;
  buyer_tax_code: string | null;
  buyer_address: string | null;
  buyer_email: string | null;
  sub_total: Dong;
  total_vat: Dong;
  total: Dong;
  reason: string | null;
  agreement: string | null;
  agreement_date: Day | null;

  sent_at: string;
  send_after: string;
  unanswered: number;
  check_at: string | null;
  failure: InvoiceFailure | null;
  failure_reason: string | null;
  failure_reply: string | null;

  is_received: Generated<Flag>;
  invoice_no: string | null;
  issued_at: string | null;
  reservation_code: string | null;
  tax_status: TaxStatus | null;
  tax_note: string | null;
  tax_authority_code: string | null;
  files_at: string | null;
  provider_total: Dong | null;
  is_adopted: Generated<Flag>;
  is_reviewed: Generated<Flag>;

  created_by: number;
  created_at: string;
}

interface InvoiceFilesTable {
  id: Generated<number>;
  store_id: number;
  invoice_id: number;
  format: InvoiceFormat;
  tax_status: TaxStatus | null;
  content: Buffer;
}

interface MissingInvoicesTable {
  id: Generated<number>;
  store_id: number;
  seller_tax_code: string;
  template_code: string;
  invoice_no: string;
  date: Day;
  buyer_name: string | null;
  buyer_tax_code: string | null;
  total: Dong | null;
  order_id: number | null;
  is_reviewed: Generated<Flag>;
}

interface InvoiceComparisonsTable {
  store_id: number;
  compared_at: string;
}

interface InvoiceQueueTable {
  order_id: number;
  store_id: number;
  try_at: string;
  holds_store: Generated<Flag>;
  failure: string | null;
}

export interface InvoiceTables {
  invoice_queue: InvoiceQueueTable;
  invoices: InvoicesTable;
  invoice_files: InvoiceFilesTable;
  missing_invoices: MissingInvoicesTable;
  invoice_comparisons: InvoiceComparisonsTable;
}
