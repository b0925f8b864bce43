import { scale, sumBy } from '../../domain/arithmetic';
import { distinct } from '../../domain/collections';
import type { InvoiceType } from '../../domain/invoices';
import type { Dong } from '../../domain/money';
import { amountOf, fromMilli, type Milli, ONE, pricePerUnit } from '../../domain/quantity';
import { VAT_NOT_SUBJECT } from '../../domain/totals';
import { type GoodsItem, type InvoiceBody, SELECTION } from './protocol';

// The books' amounts go on the invoice unchanged. Only the way of showing them is chosen here.

const FOUR_DECIMALS = 10_000;
const MAX_CODE_LENGTH = 50;

/** A line of the books. Its amounts are not negative. */
interface BookLine {
  product_code?: string;
  name: string;
  unit: string;
  quantity: Milli;
  unit_price: Dong;
  vat: number;
  is_gift?: number;
  net: Dong;
  tax: Dong;
}

export interface Goods {
  lines: readonly BookLine[];
  pricesIncludeVat: boolean;
  /** Set when the lines adjust an earlier invoice. */
  change?: 'increase' | 'decrease';
}

type Pricing = Pick<GoodsItem, 'unitPrice' | 'itemTotalAmountWithoutTax' | 'itemDiscount'>;

/** Where the books' price is on the other side of VAT from the invoice's. */
function derivedPricing(quantity: Milli, amount: Dong): Pricing {
  return {
    unitPrice: scale(amount, ONE * FOUR_DECIMALS, quantity) / FOUR_DECIMALS,
    itemTotalAmountWithoutTax: amount,
  };
}

/** A whole price, multiplied out, and a discount down to the amount. */
function wholePricing({ quantity, unit_price }: BookLine, amount: Dong, isChange: boolean): Pricing {
  const charged = pricePerUnit(amount, quantity);
  // A return's share of a line may round to more than its quantity times the price.
  const prices = [...(isChange && amountOf(quantity, charged) === amount ? [charged] : []), unit_price];
  const unitPrice = prices.find((price) => amountOf(quantity, price) >= amount) ?? charged + 1;
  const whole = amountOf(quantity, unitPrice);
  return {
    unitPrice,
    itemTotalAmountWithoutTax: whole,
    ...(whole > amount && { itemDiscount: whole - amount }),
  };
}

function itemOf(line: BookLine, { pricesIncludeVat, change }: Goods, type: InvoiceType): GoodsItem {
  // A sales invoice shows what was charged, and no VAT.
  const isSales = type === 'sales';
  const amount = isSales ? line.net + line.tax : line.net;
  const keepsPrice = line.vat <= 0 || pricesIncludeVat === isSales;
  return {
    selection: line.is_gift ? SELECTION.promotion : SELECTION.goods,
    itemCode: line.product_code?.slice(0, MAX_CODE_LENGTH),
    itemName: line.name,
    unitName: line.unit,
    quantity: fromMilli(line.quantity),
    ...(keepsPrice
      ? wholePricing(line, amount, change !== undefined)
      : derivedPricing(line.quantity, amount)),
    taxPercentage: isSales ? VAT_NOT_SUBJECT : line.vat,
    taxAmount: isSales ? 0 : line.tax,
    ...(change && { isIncreaseItem: change === 'increase' }),
  };
}

export function itemsOf(goods: Goods, type: InvoiceType): GoodsItem[] {
  return goods.lines.map((line) => itemOf(line, goods, type));
}

export function netOf(item: GoodsItem): Dong {
  return item.itemTotalAmountWithoutTax - (item.itemDiscount ?? 0);
}

/** Sums of the rounded lines, never a tax on a sum. */
export function totalsOf(items: readonly GoodsItem[]): Pick<InvoiceBody, 'taxBreakdowns' | 'summarizeInfo'> {
  const isDecrease = items.some((item) => item.isIncreaseItem === false);
  const net = sumBy(items, netOf);
  const tax = sumBy(items, (item) => item.taxAmount);
  return {
    taxBreakdowns: distinct(items.map((item) => item.taxPercentage)).map((taxPercentage) => {
      const atRate = items.filter((item) => item.taxPercentage === taxPercentage);
      return {
        taxPercentage,
        taxableAmount: sumBy(atRate, netOf),
        taxAmount: sumBy(atRate, (item) => item.taxAmount),
        ...(isDecrease && { taxableAmountPos: false, taxAmountPos: false }),
      };
    }),
    summarizeInfo: {
      totalAmountWithoutTax: net,
      discountAmount: sumBy(items, (item) => item.itemDiscount ?? 0),
      totalTaxAmount: tax,
      totalAmountWithTax: net + tax,
      ...(isDecrease && {
        isTotalAmtWithoutTaxPos: false,
        isTotalTaxAmountPos: false,
        isTotalAmountPos: false,
      }),
    },
  };
}

/** What the items add to the seller's revenue and tax: below zero for a decrease. */
export function signedSums(items: readonly GoodsItem[]): { sub_total: Dong; total_vat: Dong; total: Dong } {
  const signed = (amount: (item: GoodsItem) => Dong): Dong =>
    sumBy(items, (item) => (item.isIncreaseItem === false ? -amount(item) : amount(item)));
  const sub_total = signed(netOf);
  const total_vat = signed((item) => item.taxAmount);
  return { sub_total, total_vat, total: sub_total + total_vat };
}
