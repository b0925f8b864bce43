import { useEffect, useRef, type KeyboardEvent, type RefObject } from 'react';
import { useListContext } from 'react-admin';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

const cellsOf = (table: HTMLElement | null): HTMLInputElement[] => [
  ...(table?.querySelectorAll('input') ?? []),
];

/** Enter and the arrows move from price to price, and past either end to the next page. */
export function useGridKeys(): {
  ref: RefObject<HTMLTableElement | null>;
  onKeyDown: (event: KeyboardEvent) => void;
} {
  const { data, page, setPage, hasNextPage, hasPreviousPage, isPlaceholderData } = useListContext();
  const ref = useRef<HTMLTableElement>(null);
  const arrivesAt = useRef<0 | -1>(null);
  useEffect(() => {
    if (arrivesAt.current === null || isPlaceholderData) return;
    cellsOf(ref.current).at(arrivesAt.current)?.focus();
    arrivesAt.current = null;
  }, [data, isPlaceholderData]);

  function onKeyDown(event: KeyboardEvent): void {
    const cells = cellsOf(ref.current);
    const at = cells.indexOf(event.target as HTMLInputElement);
    const step = event.key === 'Enter' && event.shiftKey ? -1 : STEPS[event.key];
    if (at < 0 || !step || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const next = cells[at + step];
    if (next) return next.focus();
    if (arrivesAt.current !== null || !(step > 0 ? hasNextPage : hasPreviousPage)) return;
    arrivesAt.current = step > 0 ? 0 : -1;
    setPage(page + step);
  }
  return { ref, onKeyDown };
}
