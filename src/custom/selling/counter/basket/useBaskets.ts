import { useEffect, useState } from 'react';
import { preferences } from '../../../../providers/preferences';
import { useStoreOf } from '../../../../ui/shownStore';
import type { OrderLine } from '../../orders/orderType';
import type { Receipt } from '../receipt/receipt';
import { isBlank, newBasket, USUAL_PRICES, type Basket } from './basket';

export interface CounterState {
  /** The one on screen. */
  basket: Basket;
  held: Basket[];
  last?: Receipt;
}

/** Changes the stored baskets, which all tabs of the device share. */
export interface BasketKeeper {
  read: () => CounterState;
  find: (id: string) => Basket | undefined;
  /** Of the basket on screen, unless it is being paid. */
  edit: (patchOf: (basket: Basket) => Partial<Basket>) => void;
  editLine: (key: string, patch: Partial<OrderLine> | null) => void;
  markSent: (id: string, sent: Basket['sent']) => void;
  /** Holds the basket on screen, and starts another. */
  open: (start?: Partial<Basket>) => void;
  show: (id: string) => void;
  /** With its receipt, if it was sold. */
  close: (id: string, receipt?: Receipt) => void;
}

const KEY_PREFIX = 'counter/';

/** They name their customers. Baskets name none, and stay for their store's next cashier. */
export function forgetLastReceipts(): void {
  for (const [key, state] of Object.entries(preferences.listItems?.(KEY_PREFIX) ?? {}))
    if (key.endsWith('/baskets')) preferences.setItem(key, { ...(state as CounterState), last: undefined });
}

function keeperOf(key: string): BasketKeeper {
  const write = (state: CounterState): void => preferences.setItem(key, state);
  if (!preferences.getItem(key)) write({ basket: newBasket([]), held: [] });
  const read = (): CounterState =>
    preferences.getItem<CounterState>(key) ?? { basket: newBasket([]), held: [] };
  const all = ({ basket, held }: CounterState): Basket[] => [basket, ...held];

  const edit: BasketKeeper['edit'] = (patchOf) => {
    const { basket, ...rest } = read();
    if (!basket.sent) write({ ...rest, basket: { ...basket, ...patchOf(basket) } });
  };

  function bringForward(choose: (kept: Basket[]) => Basket): void {
    const state = read();
    const kept = all(state).filter((basket) => !isBlank(basket));
    const basket = choose(kept);
    write({ ...state, basket, held: kept.filter(({ id }) => id !== basket.id) });
  }

  return {
    read,
    edit,
    find: (id) => all(read()).find((basket) => basket.id === id),
    editLine: (lineKey, patch) =>
      edit((basket) => {
        const lines = basket.lines.flatMap((line) =>
          line.key !== lineKey ? line : patch ? { ...line, ...patch } : [],
        );
        // An emptied basket may be the next customer's.
        return lines.length > 0 ? { lines } : { lines, empties: undefined, ...USUAL_PRICES };
      }),
    markSent(id, sent) {
      const state = read();
      const mark = (basket: Basket): Basket => (basket.id === id ? { ...basket, sent } : basket);
      write({ ...state, basket: mark(state.basket), held: state.held.map(mark) });
    },
    open: (start) => bringForward((kept) => ({ ...newBasket(kept), ...start })),
    show: (id) => bringForward((kept) => kept.find((basket) => basket.id === id) ?? read().basket),
    close(id, receipt) {
      const state = read();
      const held = state.held.filter((basket) => basket.id !== id);
      // The next scan is the next customer's, and must not join a basket on hold.
      const basket = state.basket.id === id ? newBasket(held) : state.basket;
      write({ basket, held, last: receipt ?? state.last });
    },
  };
}

export function useBaskets(storeId: number): { state: CounterState; basket: Basket; keeper: BasketKeeper } {
  // Another installation at this address, such as the demo, has other goods under the same ids.
  const key = `${KEY_PREFIX}${storeId}/${useStoreOf(storeId)?.created_at}/baskets`;
  const [keeper] = useState(() => keeperOf(key));
  const [state, setState] = useState(keeper.read);
  useEffect(
    () => preferences.subscribe(key, (next?: CounterState) => setState(next ?? keeper.read())),
    [key, keeper],
  );
  return { state, keeper, basket: state.basket };
}
