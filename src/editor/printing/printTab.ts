import { i18nProvider } from '../../providers/i18nProvider';

const CLOSED_CHECK_MS = 10_000;
const WAITING_CHECK_MS = 500;
const VIEWPORT = { name: 'viewport', content: 'width=device-width' };

/** A tab that waits for a paper, or null if the browser blocks it. It is allowed only during a click or key press. */
export function openPrintTab(): Window | null {
  const tab = window.open('', '_blank');
  if (!tab) return null;
  const { document } = tab;
  const stop = document.createElement('button');
  stop.textContent = i18nProvider.translate('tasks.stop');
  stop.style.cssText =
    'padding:8px 24px;border:1px solid #8886;border-radius:8px;background:none;font:inherit';
  stop.addEventListener('click', () => tab.close());
  const bar = document.createElement('progress');
  document.title = bar.ariaLabel = i18nProvider.translate('printing.preparing');
  document.head.append(Object.assign(document.createElement('meta'), VIEWPORT));
  document.body.style.cssText =
    'display:grid;justify-items:center;align-content:start;gap:16px;margin:30vh 16px;font:16px system-ui;color:#555';
  document.body.append(document.title, bar, stop);
  return tab;
}

/** Closing the tab gives its paper up, and the server then stops making it. */
export async function whileOpen<Result>(
  tab: Window,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const watch = setInterval(() => tab.closed && controller.abort(), WAITING_CHECK_MS);
  return work(controller.signal).finally(() => clearInterval(watch));
}

/** The file stays in memory while its tab is open, so that the viewer can still save or reload it. */
export function showInTab(tab: Window, file: Blob): void {
  if (tab.closed) return;
  const url = URL.createObjectURL(file);
  tab.location.replace(url);
  const watch = setInterval(() => {
    if (!tab.closed) return;
    clearInterval(watch);
    URL.revokeObjectURL(url);
  }, CLOSED_CHECK_MS);
}
