import { KINDS } from './documents';

export const PAPER_FORMATS = ['a4', 'a4_landscape', 'a5', 'tp80'] as const;
export type PaperFormat = (typeof PAPER_FORMATS)[number];

/** What a print profile may be the choice for. */
export const PRINTED_DOCUMENTS = [
  ...new Set(Object.values(KINDS).flatMap(({ papers }) => papers)),
  'statement',
  'shift',
  'trip',
  'label',
] as const;
export type PrintedDocument = (typeof PRINTED_DOCUMENTS)[number];

export const HIDEABLE_COLUMNS = [
  'code',
  'unit',
  'market_price',
  'discount',
  'unit_price',
  'vat',
  'sub_total',
] as const;
export type HideableColumn = (typeof HIDEABLE_COLUMNS)[number];

export const USUALLY_HIDDEN: Record<'order' | 'delivery', HideableColumn[]> = {
  order: ['market_price', 'discount'],
  delivery: ['market_price', 'discount', 'unit_price', 'vat', 'sub_total'],
};

export const LABEL_LAYOUTS = ['a4_24', 'a4_65', 'roll_50x30', 'roll_35x22', 'roll_2x35x22'] as const;
export type LabelLayout = (typeof LABEL_LAYOUTS)[number];

export const LABEL_SYMBOLS = ['qr', 'barcode'] as const;
export type LabelSymbol = (typeof LABEL_SYMBOLS)[number];

/** The cart that scanning a label's QR code adds to. */
export const CART_TYPES = ['order', 'receipt', 'checksheet'] as const;
export type CartType = (typeof CART_TYPES)[number];

export const MAX_COPIES = 5;
export const MAX_LABELS = 2_000;

/** The address in a label's QR code. Without an origin only Sokho reads it, and without a unit it means that of the product's code. */
export function cartLink(
  origin: string | null,
  productId: number,
  cart: CartType = 'order',
  unit?: string,
): string {
  const query = [cart !== 'order' && `qrType=${cart}`, unit && `unit=${encodeURIComponent(unit)}`]
    .filter(Boolean)
    .join('&');
  return `${origin ?? 'sokho://label'}/add-to-cart/${productId}${query && `?${query}`}`;
}

/** The product and unit of a scanned label, whatever address the server had when it was printed. */
export function productOfCartLink(scanned: string): { id: number; unit: string | null } | null {
  const [, id, query] =
    /^(?:https?|sokho):\/\/\S+\/add-to-cart\/(\d{1,15})(\?\S*)?$/i.exec(scanned.trim()) ?? [];
  return id === undefined ? null : { id: Number(id), unit: new URLSearchParams(query).get('unit') };
}

/**
 * The bars of a unit that has no barcode of its own. They are all digits, which are narrow and pass any keyboard
 * layout, and longer than any maker's barcode. Null for ids that do not fit.
 */
export function unitCode(productId: number, unitId: number): string | null {
  const code = `99${String(productId).padStart(8, '0')}${String(unitId).padStart(6, '0')}`;
  return unitOfCode(code) && code;
}

export function unitOfCode(scanned: string): { product_id: number; unit_id: number } | null {
  const [, product, unit] = /^99(\d{8})(\d{6})$/.exec(scanned) ?? [];
  return product === undefined ? null : { product_id: Number(product), unit_id: Number(unit) };
}
