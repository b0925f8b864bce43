import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { errorMessage } from '../../../providers/apiError';
import { FILTER_DELAY_MS, useDebounced } from '../../../ui/useDebounced';
import type { Line, Product } from '../lines/types';
import { useProducts, type ProductSource } from './source';

const SUGGESTIONS = 8;

export interface ProductSearchOptions<L extends Line, P extends Product> {
  source: ProductSource<L, P>;
  enqueue: (task: () => Promise<void>) => void;
  /** `isScanned` for an exact code or barcode; `hasTypedOn` when the box already holds the next search. */
  onPick: (product: P, isScanned: boolean, hasTypedOn?: boolean) => void;
}

interface ProductSearchState<P> {
  text: string;
  type: (text: string) => void;
  /** Undefined until the server has answered for the text as it stands. */
  matches: P[] | undefined;
  /** The match that Enter takes. */
  active: number;
  move: (step: number) => void;
  pick: (product: P) => void;
  enter: () => void;
  clear: () => void;
  failure: string | undefined;
}

export function useProductSearch<L extends Line, P extends Product>(
  options: ProductSearchOptions<L, P>,
): ProductSearchState<P> {
  const { source, enqueue, onPick } = options;
  const translate = useTranslate();
  const [text, setText] = useState('');
  const [moved, setMoved] = useState<number | null>(null);
  const [missed, setMissed] = useState<string>();
  const [ambiguous, setAmbiguous] = useState<{ text: string; matches: P[] }>();
  const wanted = text.trim();
  const [name] = useDebounced(wanted, FILTER_DELAY_MS);
  const query = useProducts(source, { name, per_page: SUGGESTIONS }, name !== '');
  const isAnswered = wanted !== '' && name === wanted && !query.isPlaceholderData;
  const matches =
    (isAnswered ? query.data?.data : undefined) ??
    (ambiguous?.text === wanted ? ambiguous.matches : undefined);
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

  function pick(product: P): void {
    clear();
    onPick(product, false);
  }

  async function lookUp(typed: string, highlighted: P | undefined): Promise<void> {
    const [exact] = (await source.find({ code: typed })).data;
    if (exact) return onPick(exact, true);
    const found = highlighted
      ? [highlighted]
      : (await source.find({ name: typed, per_page: SUGGESTIONS })).data;
    // A miss stays on screen through later scans, and out of the box, where the next one would join it.
    if (found.length === 0) return setMissed(translate('lines.not_found', { text: typed }));
    setMissed(undefined);
    if (found[0] && found.length === 1) return onPick(found[0], false, !isEmpty.current);
    if (!isEmpty.current) return setMissed(translate('lines.ambiguous', { text: typed }));
    type(typed);
    setAmbiguous({ text: typed, matches: found });
  }

  function enter(): void {
    const highlighted = matches?.[active];
    if (highlighted && moved !== null) return pick(highlighted);
    if (wanted === '') return;
    type('');
    enqueue(() =>
      lookUp(wanted, highlighted).catch((error: unknown) =>
        setMissed(translate('lines.not_added', { text: wanted, reason: errorMessage(error) })),
      ),
    );
  }

  return {
    text,
    type,
    matches,
    active,
    pick,
    enter,
    clear,
    move: (step) => matches?.length && setMoved((active + step + matches.length) % matches.length),
    failure: isAnswered && query.error ? errorMessage(query.error) : missed,
  };
}
