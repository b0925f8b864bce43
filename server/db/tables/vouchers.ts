import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type { PaymentMethod } from '../../../domain/documents';
import type { Dong } from '../../../domain/money';
import type { Flag } from '../flag';
import type { NamedTable } from './catalogue';

interface FundsTable extends NamedTable {
  kind: PaymentMethod;
  is_default: Generated<Flag>;
  status: Generated<Flag>;
  bank_bin: string | null;
  bank_name: string | null;
  bank_branch: string | null;
  account_number: string | null;
  account_name: string | null;
  qr_id: number | null;
}

interface VouchersTable {
  document_id: number;
  store_id: number;
  name: string;
  name_sort: string;
  address: string | null;
  /** For a move, the one that the money leaves. */
  fund_id: number;
  to_fund_id: number | null;
  category_id: number | null;
  collector_id: number | null;
  handed_in_at: string | null;
  is_opening: Generated<Flag>;
  counts_in_profit: Generated<Flag>;
  tendered: Dong | null;
}

export interface VoucherTables {
  funds: FundsTable;
  vouchers: VouchersTable;
  receipt_shares: {
    document_id: number;
    debit_id: number;
    store_id: number;
    amount: Dong;
    used_on: Day | null;
  };
}
