import type { ReplyOf } from './apiTypes';

export type User = ReplyOf<'/auth/get-user'>['data'];

export interface Session {
  accessToken: string | null;
  user: User | null;
}

const STORAGE_KEY = 'sokho.session';
const SIGNED_OUT: Session = { accessToken: null, user: null };

function storedSession(): Session {
  try {
    const stored = (JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Session | null) ?? SIGNED_OUT;
    // A user stored before an upgrade has none, and is on screen until it is read again.
    if (stored.user) stored.user.businesses ??= [];
    return stored;
  } catch {
    return SIGNED_OUT;
  }
}

let session = storedSession();
const listeners = new Set<() => void>();

function publish(next: Session): void {
  session = next;
  for (const listener of listeners) listener();
}

// Signing in or out in one tab does so in all.
window.addEventListener('storage', (event) => {
  if (event.key === STORAGE_KEY) publish(storedSession());
});

export function getSession(): Session {
  return session;
}

export function setSession(next: Session): void {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  publish(next);
}

export function endSession(): void {
  setSession(SIGNED_OUT);
}

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
