import { useEffect } from 'react';
import { SCANNER_GAP_MS } from '../../../ui/keyboard/pace';
import { placeOf } from '../../../ui/keyboard/places';

const BUSY_PLACES = '.MuiModal-root, [role=combobox]';

/** Makes a plain key press the button that has it as `aria-keyshortcuts`. */
export function useDeskKeys(): void {
  useEffect(() => {
    let waiting: ReturnType<typeof setTimeout> | undefined;
    let lastAt = -Infinity;

    function onKeyDown(event: KeyboardEvent): void {
      const { key = '', target, timeStamp } = event;
      if (event.altKey || event.ctrlKey || event.metaKey || key === 'Shift') return;
      if (!(target instanceof Element) || placeOf(target) !== 'control' || target.closest(BUSY_PLACES))
        return;
      const isArrow = key.startsWith('Arrow');
      const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
      if (button) event.preventDefault();
      if (isArrow) return button?.click();

      // A stray scan, or a key that is held down, must book nothing: only a key that comes alone counts.
      const isAlone = !event.repeat && timeStamp - lastAt > SCANNER_GAP_MS;
      lastAt = timeStamp;
      clearTimeout(waiting);
      if (isAlone) waiting = setTimeout(() => button?.click(), SCANNER_GAP_MS);
    }

    window.addEventListener('keydown', onKeyDown);
    return () => {
      clearTimeout(waiting);
      window.removeEventListener('keydown', onKeyDown);
    };
  }, []);
}
