import { useCallback, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslate } from 'react-admin';
import { isSoldWhole } from '../../../../../domain/quantity-typing';
import type { Device, DeviceProduct } from '../../../../device';
import { plus, unitNamed } from '../../../../editor/lines/line';
import type { BoxSearch } from '../../../../editor/products/ProductBox';
import { focusProductBox } from '../../../../editor/products/productBoxFocus';
import { barcodeIn, SUGGESTIONS } from '../../../../editor/products/exactMatches';
import { useCodeCheck } from '../../../../ui/keyboard/doubtfulScans';
import { addScan, takeScans, useScans } from '../../../../ui/keyboard/waitingScans';
import { orderLineOf } from '../../../catalogue/products/orderProducts';
import type { Basket } from '../basket/basket';
import { focusQuantity } from '../basket/BasketLines';
import type { BasketKeeper } from '../basket/useBaskets';
import { buzz } from './buzz';
import { meaningOf, type Found } from './meaningOf';

export type Match = Found & { id: number };

export interface Finding {
  search: BoxSearch<Match>;
  scan: (code: string) => void;
  /** One of a product that was chosen by hand. It keeps its identity between scans. */
  take: (found: Found) => void;
  unknownBarcode: string | undefined;
  /** For the next customer. */
  restart: () => void;
}

export function inSaleUnit(product: DeviceProduct): Match {
  return { id: product.id, product, unit: unitNamed(product, product.sale_unit).name, quantity: 1 };
}

function put(keeper: BasketKeeper, { product, unit, quantity }: Found, isApart = false): void {
  keeper.edit(({ lines }) => {
    const had = lines.find((line) => !isApart && line.product_id === product.id && line.unit === unit);
    const line = had
      ? { ...had, quantity: plus(had.quantity, quantity) }
      : { ...orderLineOf(product, unitNamed(product, unit)), quantity };
    return {
      latest: line.key,
      lines: had ? lines.map((each) => (each === had ? line : each)) : [...lines, line],
    };
  });
}

interface FindingOptions {
  device: Device;
  keeper: BasketKeeper;
  basket: Basket;
  isTouch: boolean;
  onScan: () => void;
  onReceipt: (paymentCode: string) => void;
}

/** Scans and searches, all answered from the device. */
export function useFinding(options: FindingOptions): Finding {
  const { device, keeper, basket, isTouch, onScan, onReceipt } = options;
  const translate = useTranslate();
  const [text, setText] = useState('');
  const [moved, setMoved] = useState<number | null>(null);
  const [missed, setMissed] = useState<{ message: string; barcode?: string }>();
  /** Products that share a scanned code. */
  const [sharing, setSharing] = useState<Match[]>();
  const wanted = text.trim();
  const matches = wanted === '' ? sharing : device.search(wanted, SUGGESTIONS).map(inSaleUnit);
  const active = moved ?? 0;

  function type(next: string): void {
    setText(next);
    setMoved(null);
  }

  function clear(): void {
    type('');
    setMissed(undefined);
    setSharing(undefined);
  }

  /** It stays on screen through later scans, since a cashier looks at the goods. */
  function miss(key: string, terms: object, barcode?: string): void {
    setMissed({ message: translate(key, terms), barcode });
    buzz();
  }

  const take = useCallback(
    (found: Found) => {
      if (keeper.read().basket.sent) return buzz();
      // Its weight is typed next, and must not replace that of an earlier bag.
      const isWeighed = !isSoldWhole(found.unit);
      flushSync(() => put(keeper, found, isWeighed));
      if (isWeighed) focusQuantity();
      else if (!isTouch) focusProductBox();
    },
    [keeper, isTouch],
  );

  function pick(match: Match): void {
    clear();
    take(match);
  }

  /** False if the code means nothing. */
  function follow(code: string): boolean {
    const meaning = meaningOf(device, code);
    if ('receipt' in meaning) onReceipt(meaning.receipt);
    else if ('unweighed' in meaning) miss('counter.not_weighed', { name: meaning.unweighed.name });
    else {
      const [only, other] = meaning.found;
      if (!only) return false;
      if (other) {
        miss('lines.ambiguous', { text: code });
        setSharing(meaning.found.map((found) => ({ ...found, id: found.product.id })));
      } else if (only.product.off_sale) miss('lines.off_sale', { name: only.product.off_sale });
      else put(keeper, only);
    }
    return true;
  }

  function scan(code: string): void {
    if (basket.sent) addScan(code);
    else if (!follow(code)) miss('lines.not_found', { text: code }, barcodeIn(code));
    else if (missed?.barcode === code) setMissed(undefined);
  }

  function enter(): void {
    const highlighted = matches?.[active];
    // The second Enter of some scanners must not choose among products that share a code.
    if (wanted === '') return highlighted && moved !== null ? pick(highlighted) : undefined;
    type('');
    if (basket.sent || !highlighted) scan(wanted);
    else if (moved !== null || !follow(wanted)) pick(highlighted);
  }

  useScans(() => {
    onScan();
    takeScans().forEach(scan);
    focusProductBox();
  }, !basket.sent);
  useCodeCheck(async (code) => device.findByCode(code).length > 0);

  return {
    scan,
    take,
    unknownBarcode: missed?.barcode,
    restart() {
      setMissed(undefined);
      setSharing(undefined);
      if (!isTouch) focusProductBox();
    },
    search: {
      text,
      type,
      matches,
      active,
      pick,
      enter,
      clear,
      failure: missed?.message,
      move: (step) => matches?.length && setMoved((active + step + matches.length) % matches.length),
    },
  };
}
