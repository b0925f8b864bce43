import type { Milli } from '../../../domain/quantity';

/** One row for each line of a standing purchase order, in base units. */
interface PurchaseProgressTable {
  line_id: number;
  store_id: number;
  document_id: number;
  product_id: number;
  received_quantity: Milli;
  remaining_quantity: Milli;
  /** On a closed line: how much of it had come by then. */
  closed_quantity: Milli | null;
}

export interface PurchaseOrderTables {
  purchase_progress: PurchaseProgressTable;
}
