const LABELS = ':is(form, section) :is(label, h2, h3, span, p), main button';
const CONTROLS =
  'input:not([aria-hidden], [type=file]), textarea, button, [role=combobox], [role=spinbutton]';
const MARKED = { outline: '2px solid #e09400', outlineOffset: '10px', borderRadius: '8px' };

function show(label: string): boolean {
  const named = [...document.querySelectorAll<HTMLElement>(LABELS)].find(
    ({ textContent }) => textContent.replace(/\s*\*$/, '') === label,
  );
  if (!named) return false;
  const field = named.closest<HTMLElement>('.MuiFormControl-root') ?? named.closest('label, button');
  const setting = field ?? named.parentElement ?? named;
  setting.scrollIntoView({ block: 'center' });
  (setting.querySelector<HTMLElement>(CONTROLS) ?? setting).focus({ preventScroll: true });
  setting.animate([MARKED, MARKED], 1_600);
  return true;
}

/** Scrolls to the setting with this label and focuses it, once its page has loaded it or until `signal` ends the wait. */
export function reveal(label: string, signal: AbortSignal): void {
  if (signal.aborted || show(label)) return;
  const observer = new MutationObserver(() => show(label) && observer.disconnect());
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
