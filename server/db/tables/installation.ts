import type { Generated } from 'kysely';

interface InstallationTable {
  id: number;
  key_fingerprint: string | null;
  /** The latest time that the clock showed without a leap, to within an hour. */
  clock_trusted_at: string | null;
  /** PostgreSQL's own number of this table, which a restored dump does not keep. */
  table_oid: number | null;
}

interface RestoresTable {
  id: Generated<number>;
  restored_at: string;
  /** The last write that the backup held. */
  lost_from: string;
  /** The last write of the database that it replaced. Null if that could not be read. */
  lost_until: string | null;
}

interface ServerSettingsTable {
  name: string;
  /** As JSON. */
  value: string;
  /** Encrypted under the secret key. */
  secret: string | null;
}

/** Long work, for the other processes to see. Empty on SQLite, which has none. */
interface TasksTable {
  id: string;
  account_id: number;
  /** As JSON. */
  standing: string;
  is_stop_asked: Generated<0 | 1>;
  seen_at: string;
}

export interface InstallationTables {
  tasks: TasksTable;
  server_settings: ServerSettingsTable;
  installation: InstallationTable;
  restores: RestoresTable;
}
