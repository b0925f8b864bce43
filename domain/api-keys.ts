import type { AuditedEntity } from './audit';
import { type Permission, PERMISSIONS } from './permissions';

/** What only a person who is signed in may change. */
export const CLOSED_TO_KEYS: readonly AuditedEntity[] = ['api_key', 'account', 'role', 'store', 'business'];

/** Every permission but those that change such records. A month's lock is its store's. */
export const KEY_PERMISSIONS: readonly Permission[] = PERMISSIONS.filter(
  (name) => !/^(account|store|locking)-(?!list)/.test(name),
);

/** Why Sokho ends a key by itself. */
export const KEY_ENDINGS = ['by_restore', 'by_password_reset', 'by_deactivation'] as const;
export type KeyEnding = (typeof KEY_ENDINGS)[number];
