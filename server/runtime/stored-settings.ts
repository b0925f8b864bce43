import type { z } from 'zod';
import type { Db } from '../db/types';

/**
 * A setting of the whole installation, made on screen. It is read from the database at each use, so a change holds
 * at once in every process. `saveSetting`, in `server/http`, writes it.
 */
export interface StoredSetting<Value> {
  name: string;
  /** Tells it from the others on the audit trail. */
  label?: string;
  /** Its defaults are the value until one is saved. */
  schema: z.ZodType<Value>;
}

export interface Stored<Value> {
  value: Value;
  /** Its password, for `secrets.open`. Null if it has none, or that went with a lost secret key. */
  sealed: string | null;
}

export async function readSetting<Value>(
  db: Db,
  { name, schema }: StoredSetting<Value>,
): Promise<Stored<Value>> {
  const row = await db.selectFrom('server_settings').selectAll().where('name', '=', name).executeTakeFirst();
  return { value: schema.parse(JSON.parse(row?.value ?? '{}')), sealed: row?.secret ?? null };
}
