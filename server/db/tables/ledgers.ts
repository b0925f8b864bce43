import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type { StockMovement } from '../../../domain/documents';
import type { LotPart } from '../../../domain/lots';
import type { Dong } from '../../../domain/money';
import type { Milli } from '../../../domain/quantity';
import type { Flag } from '../flag';

export interface Entry {
  id: Generated<number>;
  store_id: number;
  document_id: number;
  date: Day;
  is_reversal: Flag;
}

/** Money is moved between cash and the bank, and shifted between two funds of one kind. */
export type CashFlow = 'revenue' | 'expense' | 'opening' | `${'moved' | 'shifted'}_${'in' | 'out'}`;

interface SalesAmounts {
  net: Dong;
  tax: Dong;
  cost: Dong;
}

interface DebitsTable {
  document_id: number;
  store_id: number;
  party_id: number;
  date: Day;
  due_date: Day;
  entry_id: number;
  takes_loose_money: Flag;
  amount: Dong;
  credited: Dong;
  uncredited: Dong;
  owed: Dong;
}

interface SalesEntriesTable extends SalesAmounts {
  id: Generated<number>;
  posting_id: number;
  store_id: number;
  party_id: number;
  date: Day;
  line_id: number | null;
  product_id: number | null;
  quantity: Milli;
  /** Of the line's unit. 0 without a line. */
  factor: Milli;
  vat: number;
}

export interface LedgerTables {
  stock_entries: Entry & {
    line_id: number;
    product_id: number;
    movement: StockMovement;
    quantity: Milli;
    value: Dong;
    gain: Dong;
    cause_id: number | null;
  };
  stock_balances: {
    product_id: number;
    store_id: number;
    quantity: Milli;
    value: Dong;
    last_inbound_date: Day | null;
  };
  lots: LotPart & {
    id: Generated<number>;
    store_id: number;
    product_id: number;
    name_key: string;
    search_text: string;
  };
  lot_entries: Entry & {
    line_id: number;
    product_id: number;
    lot_id: number;
    /** A `cover` moves goods between a lot and the unnamed one. */
    movement: StockMovement;
    quantity: Milli;
  };
  debt_entries: Entry & { party_id: number; amount: Dong; is_payment: Flag; settles_id: number | null };
  debt_balances: {
    party_id: number;
    store_id: number;
    debt: Dong;
    payments: Dong;
    /** The sum of `owed` over its orders' debits, which triggers keep. */
    owed_on_orders: Generated<Dong>;
  };
  debits: DebitsTable;
  cash_entries: Entry & {
    fund_id: number;
    flow: CashFlow;
    amount: Dong;
    sales_id: number | null;
  };
  cash_balances: { store_id: number; fund_id: number; balance: Dong };
  cash_days: { store_id: number; date: Day; fund_id: number; flow: CashFlow; amount: Dong };
  sales_postings: Entry & SalesAmounts & { party_id: number; sales_id: number | null; is_cover: Flag };
  sales_entries: SalesEntriesTable;
  sales_days: SalesAmounts & { store_id: number; date: Day; orders: number };
}
