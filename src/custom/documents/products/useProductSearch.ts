import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { productOfCartLink } from '../../../../domain/printing';
import { errorMessage } from '../../../providers/apiError';
import { FILTER_DELAY_MS, useDebounced } from '../../../ui/useDebounced';
import type { Line, Product } from '../lines/types';
import { activeProducts, useProducts, type ProductSource } from './source';

const SUGGESTIONS = 8;
const LIKE_A_BARCODE = /^(?=.*\d)[\w.-]{6,48}$/;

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
  /** The match that Enter takes. */
  active: number;
  move: (step: number) => void;
  pick: (product: P) => void;
  enter: () => void;
  /** Looks up a code that did not come through the box. */
  scan: (code: string) => void;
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
  const [text, setText] = useState('');
  const [moved, setMoved] = useState<number | null>(null);
  const [missed, setMissed] = useState<{ message: string; barcode?: string }>();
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

  async function exactMatch(code: string): Promise<P | undefined> {
    const label = productOfCartLink(code);
    if (!label) return (await source.find({ code })).data[0];
    const product = (await activeProducts(source, [label.id])).get(label.id);
    // A label in a unit that the product no longer has must not pass for its base unit.
    const isKnown = label.unit === null || product?.alt_units.some((unit) => unit.name === label.unit);
    return product && isKnown ? { ...product, matched_unit: label.unit } : undefined;
  }

  async function lookUp(typed: string, highlighted?: P): Promise<void> {
    const exact = await exactMatch(typed);
    if (exact) return onPick(exact, true);
    const found = highlighted
      ? [highlighted]
      : (await source.find({ name: typed, per_page: SUGGESTIONS })).data;
    // A miss stays on screen through later scans, and out of the box, where the next one would join it.
    if (found.length === 0)
      return setMissed({
        message: translate('lines.not_found', { text: typed }),
        barcode: LIKE_A_BARCODE.exec(typed)?.[0],
      });
    setMissed(undefined);
    if (found[0] && found.length === 1) return onPick(found[0], false, !isEmpty.current);
    if (!isEmpty.current) return setMissed({ message: translate('lines.ambiguous', { text: typed }) });
    type(typed);
    setAmbiguous({ text: typed, matches: found });
  }

  function queue(typed: string, highlighted?: P): void {
    enqueue(() =>
      lookUp(typed, highlighted).catch((error: unknown) =>
        setMissed({ message: translate('lines.not_added', { text: typed, reason: errorMessage(error) }) }),
      ),
    );
  }

  function enter(): void {
    const highlighted = matches?.[active];
    if (highlighted && moved !== null) return pick(highlighted);
    if (wanted === '') return;
    type('');
    queue(wanted, highlighted);
  }

  return {
    text,
    type,
    matches,
    active,
    pick,
    enter,
    scan(code) {
      setMissed(undefined);
      queue(code);
    },
    clear,
    move: (step) => matches?.length && setMoved((active + step + matches.length) % matches.length),
    failure: isAnswered && query.error ? errorMessage(query.error) : missed?.message,
    unknownBarcode: missed?.barcode,
  };
}
