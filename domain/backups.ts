import { dayOf, daysBetween, today } from './dates';
import { formatQuantity } from './quantity';

/** Why a backup was taken. `upgrade` is before a migration. */
export const BACKUP_KINDS = ['daily', 'manual', 'upgrade'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

/** Why a second copy was not made. */
export const COPY_FAILURES = ['missing', 'no_room', 'damaged', 'unwritable'] as const;
export type CopyFailure = (typeof COPY_FAILURES)[number];

/** `operator` is PostgreSQL's. `first_failing` is of the backups themselves, and the rest of their second copies. */
export const BACKUP_STATES = [
  'good',
  'none',
  'old',
  'unplugged',
  'failing',
  'first_failing',
  'operator',
] as const;
export type BackupState = (typeof BACKUP_STATES)[number];

/** What a restore does only when told to. */
export const RESTORE_CONSENTS = ['accept_differences', 'clear_provider_passwords'] as const;
export type RestoreConsent = (typeof RESTORE_CONSENTS)[number];

/** From before yesterday. */
export function isOverdue(takenAt: string): boolean {
  return daysBetween(dayOf(takenAt), today()) > 1;
}

export const SIGNATURE_BYTES = 32;

/** By a file's first bytes. Null if it is no backup. */
export function backupFormatOf(head: Uint8Array): 'plain' | 'encrypted' | null {
  const signature = String.fromCharCode(...head.subarray(0, SIGNATURE_BYTES));
  if (signature.startsWith('age-encryption.org/v1\n-> scrypt ')) return 'encrypted';
  return signature.startsWith('SQLite format 3\0') ? 'plain' : null;
}

export function formatBytes(bytes: number): string {
  const [unit, name] = bytes < 2 ** 30 ? [2 ** 20, 'MB'] : [2 ** 30, 'GB'];
  return `${formatQuantity(Math.ceil((bytes / unit) * 10) / 10)}\u00a0${name}`;
}
