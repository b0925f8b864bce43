import type { Kysely, Selectable, SelectQueryBuilder } from 'kysely';
import type { AccessTables } from './tables/access';
import type { BankTables } from './tables/bank';
import type { BankFeedTables } from './tables/bank-feeds';
import type { BillTables } from './tables/bills';
import type { CatalogueTables } from './tables/catalogue';
import type { ContainerTables } from './tables/containers';
import type { CounterTables } from './tables/counter';
import type { ChangeTables } from './tables/changes';
import type { DocumentTables } from './tables/documents';
import type { InstallationTables } from './tables/installation';
import type { ImportTables } from './tables/imports';
import type { InvoiceTables } from './tables/invoices';
import type { LedgerTables } from './tables/ledgers';
import type { NameTables } from './tables/names';
import type { PriceRuleTables } from './tables/price-rules';
import type { PurchaseOrderTables } from './tables/purchase-orders';
import type { ShiftTables } from './tables/shifts';
import type { SumTables } from './tables/sums';
import type { TallyTables } from './tables/tallies';
import type { TripTables } from './tables/trips';
import type { VoucherTables } from './tables/vouchers';
import type { WarrantyTables } from './tables/warranty';

export interface Tables
  extends
    AccessTables,
    BankFeedTables,
    BankTables,
    BillTables,
    CatalogueTables,
    ChangeTables,
    ContainerTables,
    CounterTables,
    DocumentTables,
    InstallationTables,
    ImportTables,
    InvoiceTables,
    LedgerTables,
    NameTables,
    PriceRuleTables,
    PurchaseOrderTables,
    ShiftTables,
    SumTables,
    TallyTables,
    TripTables,
    VoucherTables,
    WarrantyTables {}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

/** Any select, for code that only pages, counts or streams it. */
export type Selection<Output> = SelectQueryBuilder<Tables, never, Output>;

export type TriggerEvent = 'insert' | 'update' | 'delete';

/** What the two dialects spell differently in a migration. */
export interface ColumnTypes {
  /** A primary key that is never given out twice. */
  id: string;
  /** The primary key of an append-only table. */
  serial: string;
  /** Text that compares byte by byte: days, instants, hashes, and whatever a list sorts by. */
  key: string;
  bytes: string;
  /** Follows `create table (…)` where the primary key is not a generated id. */
  clustered: string;
  /** A trigger runs for each row of a statement, rather than once for them all. */
  triggersEachRow?: true;
  /** `body` must be one line, since a statement ends where a line ends in a semicolon. */
  trigger(name: string, event: TriggerEvent, table: string, body: string): string;
  /** Replaces any trigger of that name with one for each row, `old` and `new`. `event` is like `update on parties`. */
  rowTrigger(name: string, event: string, body: string, when?: string): string;
  /** In a trigger: whether `column` equals the `source` of one of those rows, as they were or as they are. */
  amongChanged(column: string, age: 'old' | 'new', source: string): string;
  /** In a trigger: the rows as they were or as they are, to insert as `keys` and then the sums of `amounts`. */
  changedRows(age: 'old' | 'new', columnsOf: (row: string) => { keys: string[]; amounts: string[] }): string;
}

/** One view of the data, unchanged by whatever is written meanwhile. */
export interface Snapshot {
  db: Db;
  /** On SQLite: several times quicker for selects of many rows, which may hold only whole numbers and text. */
  packed?: Db;
  /** A select's rows in batches, so that long work lets other requests through. One select at a time. */
  batches<Output>(selection: Selection<Output>, size: number): AsyncIterable<Output[]>;
}

export interface LongWrite {
  /** The work may write to this store's business only. */
  storeId: number;
  /** And to this one's, in a join. */
  otherStoreId?: number;
  /** About how many records it writes. A few take an ordinary transaction. */
  records: number;
  /** The business goes on selling what the work has not touched. The work must `reserve` what it relies on. */
  admitsSales?: boolean;
}

/** Whose reads and writes they are, which decides what they see of a long write and whether they wait for it. */
export interface Viewer {
  storeIds: readonly number[] | 'all';
  /** The call is part of making a sale. */
  isSelling: boolean;
}

export interface Database {
  columnTypes: ColumnTypes;
  /** For reading outside a transaction. */
  reader: Db;
  /**
   * Runs `work` in a transaction, which is on disk when this resolves. `businessId` is the one that it will
   * probably lock. It only decides behind which other writes this one queues.
   */
  write<Result>(work: (db: Db) => Promise<Result>, businessId?: number, long?: LongWrite): Promise<Result>;
  /** Like `write`, but one process at a time, even before any table exists. */
  writeSchema<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** On SQLite: holds the writes back while another connection writes. */
  betweenWrites?(work: () => Promise<void>): Promise<void>;
  /** For one request's reads that may go through a long history, and must hold up no sale meanwhile. */
  scan<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** One that `isLong`, as a large export is, queues apart from the others. */
  snapshot<Result>(work: (snapshot: Snapshot) => Promise<Result>, isLong?: boolean): Promise<Result>;
  /** On SQLite: the ways in for one caller, who must not see a long write that is unfinished. */
  seenBy?(viewer: Viewer): Access;
  /** In a caller's view that lacks sales made during a long write: waits until it has them, and gives true. */
  catchUp?(): Promise<boolean>;
  /** On SQLite: whether a long write is under way, in any process, or was cut short. */
  hasUnfinished?(): boolean;
  /** On SQLite: undoes one that was cut short. No other process may be serving this database. */
  undoUnfinished?(): Promise<void>;
  close(): Promise<void>;
}

export type Access = Pick<Database, 'reader' | 'write' | 'scan' | 'snapshot' | 'catchUp'>;
