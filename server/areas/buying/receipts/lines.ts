import { scale } from '../../../../domain/arithmetic';
import type { Dong } from '../../../../domain/money';
import { purchaseToFollow } from '../../../../domain/purchases';
import type { Milli } from '../../../../domain/quantity';
import { taxOn } from '../../../../domain/totals';
import type { Context } from '../../../http/context';
import { problem, refuseAny } from '../../../messages/refusals';
import { newLine, type UnpricedLine } from '../../../documents';
import { lastPurchases, type LastTrade, type ResolvedLine } from '../../catalogue';
import type { ReceiptItem } from './schema';

type Item = ResolvedLine<ReceiptItem>;

/** Tells the purchase that goods go back from: the last from this supplier, or else from any. */
async function loadPurchases(
  context: Context,
  items: readonly Item[],
  supplierId: number,
): Promise<(item: Item) => LastTrade | undefined> {
  const products = items.map((item) => item.product);
  const histories = [
    await lastPurchases(context, products, supplierId),
    await lastPurchases(context, products),
  ];
  return ({ product, unit }) =>
    purchaseToFollow<LastTrade>(
      histories.map((history) => history.get(product.id)),
      unit.name,
    );
}

/**
 * A line at its purchase's price takes its share of what that really cost, where the whole price is only the nearest.
 * `before` is what earlier lines took of it, so that lines which are split over lots add up.
 */
function asBought(line: UnpricedLine, bought: LastTrade, before: Milli): UnpricedLine {
  const { unit_price, factor, vat, base_quantity } = line;
  if (unit_price !== scale(bought.net_price, factor, bought.factor) || vat !== bought.vat) return line;
  const whole = scale(unit_price, bought.base_quantity, factor);
  if (whole === bought.net && taxOn(whole, vat) === bought.tax) return line;
  const share = (figure: Dong): Dong =>
    scale(figure, before + base_quantity, bought.base_quantity) - scale(figure, before, bought.base_quantity);
  return { ...line, stated_amount: share(bought.net), stated_tax: share(bought.tax) };
}

/** The lines of a stock-in, or with `returnedTo` of a return to that supplier. */
export async function tradedLines(
  context: Context,
  items: readonly Item[],
  returnedTo?: number,
): Promise<UnpricedLine[]> {
  refuseAny(
    items
      .filter(({ request }) => request.price == null)
      .map(({ path }) => problem(`${path}.price`, 'required')),
  );
  const purchaseOf = returnedTo === undefined ? undefined : await loadPurchases(context, items, returnedTo);
  const taken = new Map<number, Milli>();
  return items.map((item) => {
    const { quantity, price, default_price = null, vat } = item.request;
    const bought = purchaseOf?.(item);
    const terms = { quantity, default_price, unit_price: price ?? 0, vat: vat ?? bought?.vat ?? 0 };
    const line = newLine(item, terms);
    const before = taken.get(line.product_id) ?? 0;
    taken.set(line.product_id, before + line.base_quantity);
    return bought ? asBought(line, bought, before) : line;
  });
}
