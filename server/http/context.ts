import type { Day } from '../../domain/dates';
import type { Language } from '../../domain/languages';
import type { Permission } from '../../domain/permissions';
import type { Progress } from '../../domain/tasks';
import type { Database, Db } from '../db/types';
import type { Background } from '../runtime/background';
import type { LocalNetwork } from '../runtime/local-network';
import type { SecretBox } from '../runtime/secrets';
import type { Settings } from '../runtime/settings';
import type { Tasks } from '../runtime/tasks';

/** The signed-in account, as the database has it at this request. */
export interface Actor {
  id: number;
  name: string;
  roleId: number;
  isAdmin: boolean;
  isSalesStaff: boolean;
  permissions: ReadonlySet<Permission>;
  /** The role's, in thousandths of a percent. Null is no limit. */
  maxDiscount: number | null;
  homeStoreId: number;
  homeBusinessId: number;
  /** The stores that are the account's and not locked. The Super Admin has every store besides. */
  stores: readonly { id: number; business_id: number; expired_at: Day | null }[];
  mustChangePassword: boolean;
  language: Language;
  /** Set when a program calls. `id` and `name` are then its maker's, and the rest is what both have. */
  apiKey?: { id: number; name: string };
}

export interface Services {
  database: Database;
  settings: Settings;
  secrets: SecretBox;
  network: LocalNetwork;
  background: Background;
  tasks: Tasks;
}

/** How long work tells its progress. Once the work is asked to stop, both calls throw. */
export interface Meter {
  begin(stage: Progress['stage'], total: number): void;
  advance(count: number): void;
  signal: AbortSignal;
}

/** Who is asking, and the connection to answer from. In a write, `db` is its transaction. */
export interface Context {
  db: Db;
  actor: Actor;
  /** In a task. */
  meter?: Meter;
}
