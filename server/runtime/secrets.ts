import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Database, Db } from '../db/types';
import type { Settings } from './settings';
import { StartUpError } from './start-up-error';

const CIPHER = 'aes-256-gcm';

/** Encrypts what the server must be able to read back, such as a provider's password. */
export interface SecretBox {
  fingerprint: string;
  seal(text: string): string;
  open(sealed: string): string;
}

function storedKey(dataDir: string): string {
  const path = join(dataDir, 'secret.key');
  if (!existsSync(path)) {
    // Linking fails if the file exists, so two processes that start together end up with one whole key.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch {
      if (!existsSync(path)) writeFileSync(path, readFileSync(draft), { mode: 0o600, flush: true });
    }
    rmSync(draft);
  }
  return readFileSync(path, 'utf8').trim();
}

export function secretKeyOf({ SECRET_KEY, DATA_DIR }: Settings): string {
  return SECRET_KEY ?? storedKey(DATA_DIR);
}

export function loadSecretBox(settings: Settings): SecretBox {
  return secretBoxOf(secretKeyOf(settings));
}

export function secretBoxOf(secret: string): SecretBox {
  const derive = (purpose: string): Buffer => Buffer.from(hkdfSync('sha256', secret, 'sokho', purpose, 32));
  const key = derive('encryption');
  return {
    fingerprint: derive('fingerprint').toString('hex'),
    seal(text) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, key, nonce);
      const encrypted = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString('base64');
    },
    open(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, 12)).setAuthTag(
        bytes.subarray(12, 28),
      );
      return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString('utf8');
    },
  };
}

/** Every column that the key encrypts. */
const SEALED = [
  ['stores', 'invoice_password'],
  ['bank_feeds', 'token'],
  ['server_settings', 'secret'],
] as const;

export async function holdsSecrets(db: Db): Promise<boolean> {
  const selects = SEALED.map(
    ([table, column]) => sql`select 1 from ${sql.table(table)} where ${sql.ref(column)} is not null`,
  );
  return (await sql.join(selects, sql` union `).execute(db)).rows.length > 0;
}

/** For a database whose secret key is lost: forgets what that key encrypted and adopts the present one. */
export async function clearProviderPasswords(db: Db, { fingerprint }: SecretBox): Promise<void> {
  for (const [table, column] of SEALED)
    await sql`update ${sql.table(table)} set ${sql.ref(column)} = null`.execute(db);
  await db.updateTable('installation').set({ key_fingerprint: fingerprint }).execute();
}

/** Moves a database from one secret key to another, and loses nothing. */
export async function reseal(db: Db, from: SecretBox, to: SecretBox): Promise<void> {
  for (const [name, column] of SEALED) {
    const [table, secret] = [sql.table(name), sql.ref(column)];
    const select = sql<{
      sealed: string;
    }>`select ${secret} as sealed from ${table} where ${secret} is not null`;
    for (const { sealed } of (await select.execute(db)).rows)
      await sql`update ${table} set ${secret} = ${to.seal(from.open(sealed))} where ${secret} = ${sealed}`.execute(
        db,
      );
  }
  await db.updateTable('installation').set({ key_fingerprint: to.fingerprint }).execute();
}

export async function fingerprintIn(db: Db): Promise<string | null> {
  return (await db.selectFrom('installation').select('key_fingerprint').executeTakeFirstOrThrow())
    .key_fingerprint;
}

/** The first process to start leaves its key's fingerprint; every later one must have the same key. */
export async function checkSecretKey(database: Database, { fingerprint }: SecretBox): Promise<void> {
  const stored = await database.write(async (db) => {
    await db
      .updateTable('installation')
      .set({ key_fingerprint: fingerprint })
      .where('key_fingerprint', 'is', null)
      .execute();
    return fingerprintIn(db);
  });
  if (stored === fingerprint) return;
  throw new StartUpError(
    'This database belongs to another secret key: set SECRET_KEY to that key, or run "sokho clear-provider-passwords" to adopt this one.',
  );
}
