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

/** Undefined until it is first saved. */
export async function findSetting<Value>(
  db: Db,
  { name, schema }: StoredSetting<Value>,
): Promise<Stored<Value> | undefined> {
  const row = await db.selectFrom('server_settings').selectAll().where('name', '=', name).executeTakeFirst();
  return row && { value: schema.parse(JSON.parse(row.value)), sealed: row.secret };
}

export async function readSetting<Value>(db: Db, setting: StoredSetting<Value>): Promise<Stored<Value>> {
  return (await findSetting(db, setting)) ?? { value: setting.schema.parse({}), sealed: null };
}

/** With no audit entry, so not for a person's change. */
export async function writeSetting<Value>(
  db: Db,
  { name }: StoredSetting<Value>,
  value: Value,
  secret: string | null = null,
): Promise<void> {
  const row = { value: JSON.stringify(value), secret };
  await db
    .insertInto('server_settings')
    .values({ name, ...row })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}
