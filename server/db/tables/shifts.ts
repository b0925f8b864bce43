import type { Generated } from 'kysely';
import type { Dong } from '../../../domain/money';
import type { Flag } from '../flag';

interface ShiftsTable {
  id: Generated<number>;
  store_id: number;
  code: string;
  created_by: number;
  fund_id: number | null;
  opening_cash: Dong;
  opened_at: string;
  after_cash_entry: number;
  after_sales_posting: number;
  closed_at: string | null;
  closed_by_name: string | null;
  counted_cash: Dong | null;
  expected_cash: Dong | null;
  note: string | null;
  voucher_id: number | null;
  /** What the cashier repaid, by the cancelled shortage vouchers before the latest voucher. */
  made_good: Generated<Dong>;
}

interface ShiftDocumentsTable {
  document_id: number;
  is_reversal: Flag;
  store_id: number;
  shift_id: number | null;
  is_late: Generated<Flag>;
}

interface DrawerMovesTable {
  id: Generated<number>;
  store_id: number;
  shift_id: number;
  amount: Dong;
  reason: string;
  created_by: number;
  created_at: string;
}

export interface ShiftTables {
  shifts: ShiftsTable;
  shift_documents: ShiftDocumentsTable;
  drawer_moves: DrawerMovesTable;
}
