import { getSession } from './session';

/** An unsaved form. It is kept per tab and user, so it outlives a reload or an expired sign-in. */
export interface Draft<Values> {
  values: Values;
  /** The record that was being edited, from which the edits can be told. */
  saved?: Values;
  idempotencyKey: string;
}

function storageKey(name: string): string {
  return `sokho.draft.${getSession().user?.id}.${name}`;
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how a shop's own network serves the app. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
}

/** A UUID, under which a sale or an order is known for ever. */
export function newClientId(): string {
  return newIdempotencyKey().replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}

export function readDraft<Values>(name: string): Draft<Values> | null {
  return JSON.parse(sessionStorage.getItem(storageKey(name)) ?? 'null') as Draft<Values> | null;
}

export function writeDraft<Values>(name: string, draft: Draft<Values>): void {
  if (!getSession().user) return;
  const json = JSON.stringify(draft, (key, value: unknown) =>
    key.includes('password') || value instanceof Blob ? undefined : value,
  );
  try {
    sessionStorage.setItem(storageKey(name), json);
  } catch {
    // Full storage costs only the copy; the form itself goes on.
  }
}

export function removeDraft(name: string): void {
  sessionStorage.removeItem(storageKey(name));
}
