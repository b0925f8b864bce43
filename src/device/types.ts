import type { Empties } from '../../domain/containers';
import type { Day } from '../../domain/dates';
import type { PaymentMethod } from '../../domain/documents';
import type { Dong } from '../../domain/money';
import type { PriceRules, ProductRules } from '../../domain/price-rules';
import type { Schemas } from '../providers/apiTypes';

/** What a sale needs of a product. No cost is among it. */
export type DeviceProduct = Pick<
  Schemas['OrderProduct'],
  | 'id'
  | 'kind'
  | 'code'
  | 'name'
  | 'image_path'
  | 'unit'
  | 'container_id'
  | 'container_name'
  | 'alt_units'
  | 'sale_unit'
  | 'code_unit'
  | 'price'
  | 'vat'
  | 'off_sale'
  | 'matched_unit'
>;

export type DeviceCustomer = Pick<
  Schemas['CopiedCustomer'],
  'id' | 'name' | 'phone' | 'address' | 'debt' | 'credit_limit'
>;

/** The store's letterhead, funds, favourites and scale layout, as `GET /counter/setup` gives them. */
export type CounterSetup = Schemas['CounterSetup'];

export interface DeviceRules extends PriceRules {
  products: Map<number, ProductRules & Pick<Schemas['PriceRules']['products'][number], 'units'>>;
}

/** As it was charged. Each line has its price and rate, and promotions' gifts and discount are spelt out. */
export interface Sale {
  client_id: string;
  store_id: number;
  agency_id?: number;
  sold_at: string;
  note?: string;
  details: {
    product_id: number;
    unit: string;
    quantity: number;
    unit_price: Dong;
    vat: number;
    is_gift: boolean;
    /** The cashier typed the price. Otherwise the rules gave it. */
    is_typed: boolean;
    promotion_id?: number;
  }[];
  discount_amount: Dong;
  /** Where a promotion gave the discount. */
  discount_promotion_id?: number;
  declined_promotion_ids: number[];
  empties?: Empties[];
  total: Dong;
  over_limit?: boolean;
  allow_overdue?: boolean;
  payments: { value: Dong; payment_method: PaymentMethod; fund_id?: number; tendered?: Dong }[];
}

/** One store's copy on this device. Its look-ups answer at once, and it is a new object whenever it changes. */
export interface Catalogue {
  is_company: 0 | 1;
  /** Off sale too. */
  product(id: number): DeviceProduct | undefined;
  /**
   * What a code, barcode, unit code or QR label stands for, each with its `matched_unit`. What is off sale is given
   * only if nothing else matches.
   */
  findByCode(code: string): DeviceProduct[];
  /** Products on sale, by words of their name, code or barcode. With no words, the first by name. */
  search(text: string, limit: number): DeviceProduct[];
  customer(id: number): DeviceCustomer | undefined;
  /** Active ones but the walk-in, by phone number or words of the name. */
  searchCustomers(text: string, limit: number): DeviceCustomer[];
  /** For these products and the gifts that they can earn. By default the walk-in's, on the server's today. */
  rules(sale: { agency_id?: number; day?: Day; product_ids: readonly number[] }): DeviceRules;
  /** Fetches what has changed on the server, such as a customer just added or the favourites. */
  refresh(): Promise<void>;
}

export interface Device extends Catalogue {
  setup: CounterSetup;
  /**
   * Keeps the sale durably before anything else, and sends it. It gives the order, or null when the server is out of
   * reach and the sale waits in the queue. It throws a refusal, and then keeps nothing. Calling it again with the
   * same `client_id` never makes a second sale.
   */
  submit(sale: Sale): Promise<Schemas['Order'] | null>;
}
