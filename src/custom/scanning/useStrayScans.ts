import { useEffect, useEffectEvent, useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Line } from '../documents/lines/types';
import type { Lines } from '../documents/lines/useLines';
import { KEYS } from '../documents/shortcuts';

/** No hand keeps this pace for a code this long. */
const SCANNER = { gapMs: 50, code: /^(?=.*\d)\S{8,}$/ };
const POP_UPS = '.MuiModal-root, .MuiPopper-root';
const TAKES_KEYS = `input:not([type=checkbox]), textarea, select, [role=combobox], [role=spinbutton], ${POP_UPS}`;

interface Burst {
  text: string;
  at: number;
  /** Puts back what was in focus as it was before the first key. */
  undo: () => void;
}

function focusProductBox(): void {
  document.querySelector<HTMLElement>(`[aria-keyshortcuts=${KEYS.product}] input`)?.focus();
}

/**
 * A USB scanner types wherever the focus is. Where nothing takes text, the keys go to the product box.
 * In a line or another field a scan is told by its pace: what it typed is undone, and the code looked up.
 */
export function useStrayScans<L extends Line>(lines: Lines<L>, onCode: (code: string) => void): void {
  const form = useFormContext();
  const burst = useRef<Burst>(undefined);

  function undoFor(target: Element): Burst['undo'] | undefined {
    if (target.closest(POP_UPS)) return undefined;
    const lineKey = target.closest<HTMLElement>('[data-line]')?.dataset.line;
    const line = lines.latest().find(({ key }) => key === lineKey);
    if (line) return () => lines.change(line.key, line);

    const name = target.closest('.MuiFormControl-root')?.querySelector('[name]')?.getAttribute('name');
    if (!name) return undefined;
    const value: unknown = form.getValues(name) ?? null;
    return () => form.setValue(name, value, { shouldDirty: true });
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, timeStamp: at } = event;
    if (!(target instanceof Element) || key === 'Shift') return;
    const isCharacter = key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (isCharacter && key !== ' ' && !target.closest(TAKES_KEYS)) return focusProductBox();

    const running = burst.current && at - burst.current.at <= SCANNER.gapMs ? burst.current : undefined;
    const undo = isCharacter ? (running?.undo ?? undoFor(target)) : undefined;
    burst.current = undo && { text: (running?.text ?? '') + key, at, undo };
    if (key !== 'Enter' || !running || !SCANNER.code.test(running.text)) return;
    // This Enter is the scanner's: it must neither break a note's line nor pick an agent.
    event.preventDefault();
    event.stopPropagation();
    running.undo();
    focusProductBox();
    onCode(running.text);
  });

  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  }, []);
}
