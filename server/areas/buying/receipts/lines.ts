import { allocate, scale, sum } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import { purchaseToFollow } from '../../../../domain/purchases';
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
 * All of a discounted or imported purchase goes back for what it cost, of which its whole price is only the nearest.
 * `own` are the return's lines of that product. Any other return is its quantity times its price.
 */
function asBought(line: UnpricedLine, own: readonly UnpricedLine[], bought: LastTrade): UnpricedLine {
  const hasNearestPrice = bought.stated_amount !== null || bought.discount_share > 0;
  const quantities = own.map(({ base_quantity }) => base_quantity);
  const isOnSameTerms = own.every(
    ({ unit_price, factor, vat }) =>
      unit_price === scale(bought.net_price, factor, bought.factor) && vat === bought.vat,
  );
  if (!hasNearestPrice || !isOnSameTerms || sum(quantities) !== bought.base_quantity) return line;
  const share = (figure: Dong): Dong => allocate(figure, quantities)[own.indexOf(line)] ?? 0;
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
  const purchases = items.map((item) => purchaseOf?.(item));
  const lines = items.map((item, at) => {
    const { quantity, price, default_price = null, vat } = item.request;
    return newLine(item, {
      quantity,
      default_price,
      unit_price: price ?? 0,
      vat: vat ?? purchases[at]?.vat ?? 0,
    });
  });
  const byProduct = groupBy(lines, ({ product_id }) => product_id);
  return lines.map((line, at) => {
    const bought = purchases[at];
    return bought ? asBought(line, byProduct.get(line.product_id) ?? [], bought) : line;
  });
}
