import type { Generated } from 'kysely';
import type { LineStatus, OpenReason } from '../../../domain/bank-lines';
import type { Day } from '../../../domain/dates';
import type { Dong } from '../../../domain/money';
import type { Flag } from '../flag';

interface BankLinesTable {
  id: Generated<number>;
  store_id: number;
  fund_id: number;
  date: Day;
  time: string | null;
  amount: Dong;
  fee: Dong;
  note: string;
  note_pattern: string;
  search_text: string;
  reference: string | null;
  payer_name: string | null;
  payer_account: string | null;
  balance: Dong | null;
  has_own_balance: Flag;
  source: string | null;
  feed_id: string | null;
  /** With that of its tax on a second line, where the feed has the two apart. One that has not come yet is empty. */
  fee_feed_id: string | null;
  status: Generated<LineStatus>;
  reason: OpenReason | null;
  created_at: string;
}

export interface BankTables {
  bank_lines: BankLinesTable;
  bank_links: {
    document_id: number;
    fund_id: number;
    line_id: number;
    store_id: number;
    amount: Dong;
    is_posted: Flag;
  };
  statement_layouts: { fund_id: number; signature: string; mapping: string };
}
