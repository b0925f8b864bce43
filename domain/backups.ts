/** Why a backup was taken. `upgrade` is before a migration. */
export const BACKUP_KINDS = ['daily', 'manual', 'upgrade'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];
