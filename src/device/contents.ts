import { distinct } from '../../domain/collections';
import { localPhone } from '../../domain/phone';
import { productOfCartLink, unitOfCode } from '../../domain/printing';
import { searchText, uniqueKey } from '../../domain/text';
import type { Schemas } from '../providers/apiTypes';
import type { Part } from './database';
import { Searchable } from './searchable';
import type { CounterSetup, DeviceCustomer, DeviceProduct } from './types';

export type Product = Schemas['CopiedProduct'];
type Customer = Schemas['CopiedCustomer'];

function barcodesOf({ barcode, alt_units }: Product): string[] {
  return [barcode, ...alt_units.map((unit) => unit.barcode)].flatMap((own) => own ?? []);
}

export function offered(product: Product, matched_unit: string | null = null): DeviceProduct {
  return { ...product, matched_unit };
}

/** One store's copy in memory. */
export class Contents {
  cursor?: string;
  terms: Schemas['CopiedTerms'] | null = null;
  setup?: CounterSetup;

  readonly products = new Searchable<Product>({
    textOf: (product) => searchText(product.name, product.code, ...barcodesOf(product)),
    keysOf: (product) => [
      `item ${product.item_id}`,
      `code ${uniqueKey(product.code)}`,
      ...barcodesOf(product).map((barcode) => `barcode ${barcode}`),
      ...product.twin_ids.map((id) => `twin ${id}`),
    ],
  });

  readonly customers = new Searchable<Customer>({
    textOf: ({ name, code, phone }) => searchText(name, code, localPhone(phone)),
    keysOf: ({ is_default }) => (is_default ? ['walk-in'] : []),
  });

  apply(part: Part): void {
    this.cursor = part.cursor;
    this.terms = part.terms ?? this.terms;
    this.setup = part.setup ?? this.setup;
    this.products.apply(part.products, part.gone_product_ids);
    this.customers.apply(part.customers, part.gone_customer_ids);
  }

  whole(): Part {
    const { cursor = '', terms, setup } = this;
    const [products, customers] = [this.products.all(), this.customers.all()];
    return { cursor, terms, setup, products, customers, gone_product_ids: [], gone_customer_ids: [] };
  }

  onSaleAs(itemId: number | null): Product | undefined {
    return this.products.withKey(`item ${itemId}`).find(({ off_sale }) => !off_sale);
  }

  /** A label may come from any store of the business. One in a unit that the product has lost means nothing. */
  private labelled(id: number, unit: string | null): Product[] {
    const product = this.products.get(id) ?? this.products.withKey(`twin ${id}`)[0];
    const units = [null, product?.unit, ...(product?.alt_units.map(({ name }) => name) ?? [])];
    return product && units.includes(unit) ? [product] : [];
  }

  private matching(code: string): DeviceProduct[] {
    const link = productOfCartLink(code);
    if (link) return this.labelled(link.id, link.unit).map((own) => offered(own, link.unit ?? own.code_unit));

    const named = [`code ${uniqueKey(code)}`, `barcode ${code}`].flatMap((key) => this.products.withKey(key));
    const found = distinct(named).map((product) => {
      const barcoded = product.alt_units.find(({ barcode }) => barcode === code);
      return offered(product, barcoded?.name ?? (product.barcode === code ? null : product.code_unit));
    });
    const bars = unitOfCode(code);
    const unit = bars && this.terms?.units.find(({ id }) => id === bars.unit_id)?.name;
    const barred = bars && unit ? this.labelled(bars.product_id, unit) : [];
    return [...found, ...barred.map((own) => offered(own, unit === own.unit ? null : unit))];
  }

  findByCode(code: string): DeviceProduct[] {
    const found = this.matching(code.trim());
    const onSale = found.filter(({ off_sale }) => !off_sale);
    return onSale.length > 0 ? onSale : found.slice(0, 1);
  }

  searchCustomers(text: string, limit: number): DeviceCustomer[] {
    const query = /^[\d\s.()+-]+$/.test(text) ? localPhone(text) : text;
    return this.customers.search(query, limit, ({ status, is_default }) => status === 1 && !is_default);
  }
}
