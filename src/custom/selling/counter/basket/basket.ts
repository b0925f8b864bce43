import type { Dong } from '../../../../../domain/money';
import type { Sale } from '../../../../device';
import { newClientId } from '../../../../providers/drafts';
import type { OrderLine } from '../../orders/orderType';
import type { Receipt } from '../receipt/receipt';

export const WAYS = ['cash', 'banking', 'split', 'credit'] as const;

export interface Terms {
  way: (typeof WAYS)[number];
  /** What was typed for each. */
  cash: Dong | null;
  transfer: Dong | null;
}

export interface Basket {
  /** The sale's `client_id`. */
  id: string;
  /** On its tab. */
  number: number;
  lines: OrderLine[];
  /** The key of the line last added to. */
  latest?: string;
  /** Without one, it is the walk-in customer's. */
  agency_id?: number;
  discount_amount: Dong | null;
  discount_percent: number | null;
  declined: number[];
  /** The empties handed back, by container. */
  empties?: Record<number, number | null>;
  terms: Terms;
  /** A return whose cash refund is still in the cashier's hand. */
  exchange?: { code: string; cash: Dong };
  /** The account whose QR was last shown for it. */
  qr_fund_id?: number;
  /** What has come to the bank under its code. */
  arrived?: Dong;
  /** From the moment of paying until the outcome is known. It can then only be sent again as it is. */
  sent?: { sale: Sale; receipt: Receipt };
}

export const USUAL_PRICES = {
  discount_amount: null,
  discount_percent: null,
  declined: [],
} satisfies Partial<Basket>;

export function newBasket(others: readonly Basket[]): Basket {
  let number = 1;
  while (others.some((other) => other.number === number)) number++;
  return {
    id: newClientId(),
    number,
    lines: [],
    ...USUAL_PRICES,
    terms: { way: 'cash', cash: null, transfer: null },
  };
}

/** Nothing is lost by forgetting it. */
export function isBlank({ lines, agency_id, exchange, arrived }: Basket): boolean {
  return lines.length === 0 && agency_id === undefined && !exchange && !arrived;
}
