import { observable } from './observable';

/** Most calls end sooner, and are not worth a card. */
const PATIENCE_MS = 700;
const KEY = 'awaitedTask';

/** The page was left while it waited for long work, whose reply is lost. */
export const wasReloadedInWork = observable(sessionStorage.getItem(KEY) !== null);
export const slowCalls = observable(0);

export function forgetReloadedWork(): void {
  wasReloadedInWork.set(false);
  sessionStorage.removeItem(KEY);
}

/** Waits for a call that the server runs as a task. If it is slow, the shell shows its progress and a Stop button. */
export async function followTask<Reply>(call: Promise<Reply>): Promise<Reply> {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    slowCalls.set(slowCalls.get() + 1);
  }, PATIENCE_MS);
  // Some browsers fail the call before `pagehide`, and others have no `beforeunload`.
  const note = (): void => sessionStorage.setItem(KEY, '1');
  addEventListener('beforeunload', note);
  addEventListener('pagehide', note);
  try {
    return await call;
  } finally {
    clearTimeout(timer);
    removeEventListener('beforeunload', note);
    removeEventListener('pagehide', note);
    if (isSlow) slowCalls.set(slowCalls.get() - 1);
  }
}
