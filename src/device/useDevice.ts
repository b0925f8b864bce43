import { useEffect } from 'react';
import { useAccess } from '../providers/access';
import { isOnline } from '../providers/connection';
import { useObserved } from '../providers/observable';
import { Copy, type CopyState } from './copy';

const FOLLOW_EVERY_MS = 10_000;

/** The last one stays in memory, so that coming back to the counter reads nothing again. */
let open: { name: string; copy: Copy } | undefined;

function copyOf(userId: number, storeId: number, hasCounter: boolean): Copy {
  const name = [userId, storeId, hasCounter].join();
  if (open?.name !== name) open = { name, copy: new Copy([userId, storeId], hasCounter) };
  return open.copy;
}

/** Only a device that sells stores the whole app. Plain HTTP and some private windows have no service worker. */
function keepAppOnDevice(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('/service-worker.js').catch(() => undefined);
}

/** A store's copy, kept up to date while the screen is open. It is undefined until there is a first one. */
export function useDevice(storeId: number): CopyState & { retry: () => void } {
  const { user, isSalesStaff } = useAccess();
  const copy = copyOf(user.id, storeId, !isSalesStaff);

  useEffect(() => {
    function follow(): void {
      if (!document.hidden && !copy.isBusy && isOnline.get()) void copy.refresh();
    }
    const start = (): void => void copy.refresh().then(keepAppOnDevice);
    start();
    const timer = setInterval(follow, FOLLOW_EVERY_MS);
    // A cut may have broken off the worker's installing.
    const unsubscribe = isOnline.subscribe(() => isOnline.get() && start());
    document.addEventListener('visibilitychange', follow);
    return () => {
      clearInterval(timer);
      unsubscribe();
      document.removeEventListener('visibilitychange', follow);
    };
  }, [copy]);

  return { ...useObserved(copy.state), retry: () => void copy.refresh() };
}
