import { useRef, useState } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { errorMessage } from '../../providers/apiError';
import { addScan, areScansHeld } from '../../ui/keyboard/waitingScans';
import { FILTER_DELAY_MS, useDebounced } from '../../ui/useDebounced';
import type { Line, Product } from '../lineTypes';
import { barcodeIn, exactMatches, SUGGESTIONS } from './exactMatches';
import { canTake, searchIn, useProducts, type ProductSource } from './source';

interface ProductSearchOptions<L extends Line, P extends Product> {
  source: ProductSource<L, P>;
  enqueue: (task: () => Promise<void>) => void;
  /** `isScanned` for an exact code or barcode; `hasTypedOn` when the box already holds the next search. */
  onPick: (product: P, isScanned: boolean, hasTypedOn?: boolean) => void;
}

export interface ProductSearchState<P> {
  text: string;
  type: (text: string) => void;
  /** Undefined until the server has answered for the text as it stands. */
  matches: P[] | undefined;
  /** The matches share a scanned code, so each stands for that code's unit. */
  isExact: boolean;
  /** The match that Enter takes. */
  active: number;
  move: (step: number) => void;
  pick: (product: P) => void;
  enter: () => void;
  /** Looks up a code that did not come through the box. */
  scan: (code: string) => void;
  /** Takes the last miss off the screen. */
  forgetMiss: () => void;
  clear: () => void;
  /** The last miss, if it looks like a barcode. */
  unknownBarcode: string | undefined;
  failure: string | undefined;
}

export function useProductSearch<L extends Line, P extends Product>(
  options: ProductSearchOptions<L, P>,
): ProductSearchState<P> {
  const { source, enqueue, onPick } = options;
  const translate = useTranslate();
  const notify = useNotify();
  const [text, setText] = useState('');
  const [moved, setMoved] = useState<number | null>(null);
  const [missed, setMissed] = useState<{ message: string; barcode?: string }>();
  const [ambiguous, setAmbiguous] = useState<{ text: string; matches: P[]; isExact: boolean }>();
  const wanted = text.trim();
  const [name] = useDebounced(wanted, FILTER_DELAY_MS);
  const query = useProducts(source, { name, per_page: SUGGESTIONS }, name !== '');
  const isAnswered = wanted !== '' && name === wanted && !query.isPlaceholderData;
  const offered = ambiguous?.text === wanted ? ambiguous : undefined;
  const matches = offered?.matches ?? (isAnswered ? query.data?.data : undefined);
  const isExact = offered?.isExact ?? false;
  const active = moved ?? 0;
  const isEmpty = useRef(true);

  function type(next: string): void {
    setText(next);
    isEmpty.current = next === '';
    setMoved(null);
    setAmbiguous(undefined);
  }

  function clear(): void {
    type('');
    setMissed(undefined);
  }

  function miss(message: string, barcode?: string): void {
    setMissed({ message, barcode });
    // A save or a dialog has come since the scan, and would hide the message under the box.
    if (areScansHeld()) notify(message, { type: 'warning' });
  }

  function take(product: P, isScanned: boolean, hasTypedOn?: boolean): void {
    if (canTake(source, product)) onPick(product, isScanned, hasTypedOn);
    else miss(translate('lines.off_sale', { name: product.off_sale }));
  }

  function pick(product: P): void {
    clear();
    take(product, isExact);
  }

  function offer(typed: string, found: P[], isCode: boolean): void {
    if (isCode || !isEmpty.current) miss(translate('lines.ambiguous', { text: typed }));
    if (!isEmpty.current) return;
    // A shared code stays out of the box, where the next scan would join it.
    const kept = isCode ? '' : typed;
    type(kept);
    setAmbiguous({ text: kept, matches: found, isExact: isCode });
  }

  async function lookUp(typed: string, highlighted?: P): Promise<void> {
    const exact = await exactMatches(source, typed);
    if (exact.length > 1) return offer(typed, exact, true);
    if (exact[0]) return take(exact[0], true);
    const found = highlighted
      ? [highlighted]
      : (await source.find(searchIn(source, { name: typed, per_page: SUGGESTIONS }))).data;
    // A miss stays on screen through later scans, and out of the box, where the next one would join it.
    if (!found[0]) return miss(translate('lines.not_found', { text: typed }), barcodeIn(typed));
    setMissed(undefined);
    if (found.length > 1) offer(typed, found, false);
    else take(found[0], false, !isEmpty.current);
  }

  function queue(typed: string, highlighted?: P): void {
    enqueue(() =>
      lookUp(typed, highlighted).catch((error: unknown) =>
        miss(translate('lines.not_added', { text: typed, reason: errorMessage(error) })),
      ),
    );
  }

  function enter(): void {
    const highlighted = matches?.[active];
    if (wanted === '') return highlighted && !areScansHeld() ? pick(highlighted) : undefined;
    type('');
    // During a save it waits, as a scan does.
    if (areScansHeld()) addScan(wanted);
    else if (highlighted && (moved !== null || offered)) pick(highlighted);
    else queue(wanted, highlighted);
  }

  return {
    text,
    type,
    matches,
    isExact,
    active,
    pick,
    enter,
    scan: (code) => queue(code),
    forgetMiss: () => setMissed(undefined),
    clear,
    move: (step) => matches?.length && setMoved((active + step + matches.length) % matches.length),
    failure: isAnswered && query.error ? errorMessage(query.error) : missed?.message,
    unknownBarcode: missed?.barcode,
  };
}
