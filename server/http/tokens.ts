import { createHash, randomBytes } from 'node:crypto';
import { ago } from '../db/instants';

const IDLE_LIMIT_MS = 30 * 86_400_000;

/** Tells an API key from a sign-in's token, also to a scanner of leaked secrets. */
export const KEY_PREFIX = 'sokho_key_';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function digest(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('base64url');
}

/** A token last used before this instant has expired. */
export function idleCutOff(): string {
  return ago(IDLE_LIMIT_MS);
}

export function bearerToken(authorization: string | undefined): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
}
