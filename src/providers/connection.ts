import { dataProvider } from './dataProvider';
import { observable } from './observable';

const CHECK_EVERY_MS = 5_000;
const CLOCK_KEY = 'sokho.clock';
const CLOCK_SLACK_MS = 10_000;

/** Whether the server answers. `navigator.onLine` knows only of the nearest network. */
export const isOnline = observable(true);

function noteClock(date: string | null): void {
  const behind = Date.parse(date ?? '') - Date.now();
  if (Math.abs(behind) > CLOCK_SLACK_MS) localStorage.setItem(CLOCK_KEY, String(behind));
  else localStorage.removeItem(CLOCK_KEY);
}

/** This device's clock, corrected by how wrong it last was. */
export function serverNow(): Date {
  return new Date(Date.now() + Number(localStorage.getItem(CLOCK_KEY)));
}

async function check(): Promise<void> {
  if (document.hidden) return;
  const signal = AbortSignal.timeout(CHECK_EVERY_MS);
  const reply = await dataProvider.file('/health', { signal }).catch(() => undefined);
  isOnline.set(reply !== undefined);
  if (!reply) return;
  noteClock(reply.headers.get('date'));
  await reply.text().catch(() => undefined);
}

/** Reports each loss and return of the connection, until the returned function is called. */
export function watchConnection(onChange: (isOnline: boolean) => void): () => void {
  const timer = setInterval(check, CHECK_EVERY_MS);
  const unsubscribe = isOnline.subscribe(() => onChange(isOnline.get()));
  window.addEventListener('online', check);
  window.addEventListener('offline', check);
  return () => {
    clearInterval(timer);
    unsubscribe();
    window.removeEventListener('online', check);
    window.removeEventListener('offline', check);
  };
}
