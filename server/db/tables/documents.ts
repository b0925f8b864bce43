import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type {
  AdjustmentKind,
  DocumentKind,
  DocumentStatus,
  ProductKind,
  StockOutReason,
} from '../../../domain/documents';
import type { ShareBy } from '../../../domain/landed-costs';
import type { Dong } from '../../../domain/money';
import type { PriceSource } from '../../../domain/price-rules';
import type { Milli } from '../../../domain/quantity';
import type { TaxActivity } from '../../../domain/tax-rules';
import type { Stated } from '../../../domain/totals';
import type { Flag } from '../flag';

/** The columns that name another document. Only a stock-in may have two. */
export const DOCUMENT_LINKS = [
  'split_from_id',
  'purchase_order_id',
  'bought_for_id',
  'delivered_order_id',
  'corrected_order_id',
  'paid_document_id',
  'received_transfer_id',
  'charged_receipt_id',
] as const;
export type DocumentLink = (typeof DOCUMENT_LINKS)[number];

/** The seller's invoice, on a stock-in, a landed cost or an expense. */
interface BillColumns {
  /** There is one, though its number may be yet to come. */
  has_bill: Generated<Flag>;
  bill_series: string | null;
  bill_no: string | null;
  /** The number as it is compared. */
  bill_key: string | null;
  bill_date: Day | null;
  /** Only where the seller is not the document's party. */
  bill_seller: string | null;
  bill_tax_code: string | null;
  /** The day that the number came, if the document's own was locked by then. */
  bill_claimed_on: Day | null;
}

interface DocumentsTable extends Record<DocumentLink, number | null>, BillColumns {
  id: Generated<number>;
  store_id: number;
  kind: DocumentKind;
  code: string;
  status: DocumentStatus;
  version: Generated<number>;
  date: Day | null;
  listed_on: Day;
  /** On an order, a stock-in or an upward adjustment. On a draft, only one that was given. */
  due_date: Day | null;
  /** That of its approval, if it has been moved since. */
  first_due_date: Day | null;
  /** On a return or an adjustment whose adjustment invoice may be due. */
  awaits_invoice: Generated<Flag>;
  note: string | null;
  /** On an order: its id in the program that sent it. */
  external_id: string | null;
  /** On an order that does not go to its agent's address. */
  delivery_address: string | null;
  search_text: string;
  party_id: number | null;
  stock_out_reason: StockOutReason | null;
  adjustment_kind: AdjustmentKind | null;
  /** On a landed cost. */
  share_by: ShareBy | null;
  to_store_id: number | null;
  /** On a transfer whose approval only sent the goods. */
  receive_later: Generated<Flag>;
  sales_id: number | null;
  prices_include_vat: Generated<Flag>;
  vat_is_cost: Generated<Flag>;
  vat: number | null;
  sub_total: Generated<Dong>;
  discount_amount: Generated<Dong>;
  /** On an order whose discount follows its lines. */
  discount_percent: Milli | null;
  /** Where the discount is a promotion's, and was not typed. */
  discount_promotion_id: number | null;
  /** JSON of their ids. */
  declined_promotions: string | null;
  /** On a return: the customer may keep the gifts that it leaves unearned. */
  waives_gifts: Generated<Flag>;
  /** On an order, JSON: the empties that come back with it. */
  empties_json: string | null;
  total_vat: Generated<Dong>;
  total: Generated<Dong>;
  created_by: number;
  created_at: string;
  approved_by: number | null;
  approved_at: string | null;
  cancelled_by: number | null;
  cancelled_at: string | null;
  cancel_date: Day | null;
  cancel_reason: string | null;
  total_before_vat_change: Dong | null;
  /** The last of `former_names` before approval. */
  names_mark: Generated<number>;
}

interface DocumentLinesTable extends Stated {
  id: Generated<number>;
  document_id: number;
  store_id: number;
  position: number;
  product_id: number;
  kind: ProductKind;
  tax_activity: TaxActivity;
  name: string;
  unit: string;
  factor: Milli;
  quantity: Milli;
  base_quantity: Milli;
  unit_price: Dong;
  reference_price: Dong;
  vat: number;
  is_gift: Flag;
  sub_total: Dong;
  discount_share: Dong;
  net: Dong;
  tax: Dong;
  source_line_id: number | null;
  restock: Flag | null;
  book_quantity: Milli | null;
  counted_after_entry: number | null;
  counted_on: Day | null;
  counted_at: string | null;
  unit_cost: Dong | null;
  /** JSON: `[{name, factor}]`. */
  units: string | null;
  /** What each whole one of its unit comes in. On a return of an order's line, that line's. */
  container_id: number | null;
  /** On such a return: the containers that it takes off that line. */
  container_count: number | null;
  default_price: Dong | null;
  /** On an order, where null counts as typed. */
  price_source: PriceSource | null;
  /** What the rules gave, whether or not another price was typed. */
  rule_price: Dong | null;
  /** The name of the promotion that gave the price or the gift, or else of the list. */
  rule_name: string | null;
  /** The sales person whose assigned price counts. */
  seller_id: number | null;
  price_list_id: number | null;
  price_promotion_id: number | null;
  /** On a promotion's gift. */
  promotion_id: number | null;
  /** The lot that comes in, or that was chosen to leave. */
  lot: string | null;
  expires_on: Day | null;
  /** On a count by lot, JSON: `[{lot, expires_on, quantity}]`. */
  counted_lots: string | null;
  received_quantity: Milli | null;
  /** On a sent transfer: the receiver's product. */
  to_product_id: number | null;
}

interface LineComponentsTable {
  line_id: number;
  store_id: number;
  position: number;
  product_id: number;
  quantity: Milli;
  line_quantity: Milli;
  /** What the part comes in, and how much of it fills one. */
  container_id: number | null;
  container_factor: Milli | null;
  /** On a return: the containers that it takes off the sold part. */
  container_count: number | null;
}

export interface DocumentTables {
  documents: DocumentsTable;
  document_lines: DocumentLinesTable;
  line_components: LineComponentsTable;
}
