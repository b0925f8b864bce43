import type { Generated } from 'kysely';
import type { SaleStatus } from '../../../domain/counter';
import type { Dong } from '../../../domain/money';

interface CounterSalesTable {
  id: Generated<number>;
  store_id: number;
  client_id: string;
  payment_code: string;
  order_id: number | null;
  sold_at: string;
  created_by: number;
  created_at: string;
  status: SaleStatus;
  total: Dong;
  findings: string | null;
  request: string | null;
  reason: string | null;
}

export interface CounterTables {
  counter_sales: CounterSalesTable;
  queued_drafts: { client_id: string; store_id: number; order_id: number | null };
}
