import { useEffect, useEffectEvent, useRef } from 'react';
import type { Line } from '../documents/lines/types';
import type { Lines } from '../documents/lines/useLines';
import { KEYS } from '../documents/shortcuts';

/** No hand keeps this pace for this many keys. */
const SCANNER = { gapMs: 50, minLength: 8 };
const TAKES_KEYS =
  'input:not([type=checkbox]), textarea, select, [role=combobox], [role=spinbutton], .MuiModal-root, .MuiPopper-root';

interface Burst<L> {
  text: string;
  at: number;
  /** The line in focus, as it was before the first key. */
  line: L;
}

/**
 * A USB scanner types wherever the focus is. Where nothing takes text, the keys go to the product box.
 * In a line's cell a scan is told by its pace: the line is put back as it was, and the code looked up.
 */
export function useStrayScans<L extends Line>(lines: Lines<L>, onCode: (code: string) => void): void {
  const burst = useRef<Burst<L>>(undefined);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, timeStamp: at } = event;
    if (!(target instanceof Element) || key === 'Shift') return;
    const isCharacter = key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (isCharacter && key !== ' ' && !target.closest(TAKES_KEYS))
      return document.querySelector<HTMLElement>(`[aria-keyshortcuts=${KEYS.product}] input`)?.focus();

    const running = burst.current && at - burst.current.at <= SCANNER.gapMs ? burst.current : undefined;
    const lineKey = target.closest<HTMLElement>('[data-line]')?.dataset.line;
    const line = running?.line ?? lines.latest().find((one) => one.key === lineKey);
    burst.current = isCharacter && line ? { text: (running?.text ?? '') + key, at, line } : undefined;
    if (key !== 'Enter' || !running || running.text.length < SCANNER.minLength) return;
    lines.change(running.line.key, running.line);
    onCode(running.text);
  });

  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  }, []);
}
