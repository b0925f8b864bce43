import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type { InvoiceFailure, InvoiceKind, InvoiceStatus, TaxStatus } from '../../../domain/invoices';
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

  created_by: number;
  created_at: string;
}

export interface InvoiceTables {
  invoices: InvoicesTable;
}
