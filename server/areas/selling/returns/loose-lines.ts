import { scale } from '../../../../domain/arithmetic';
import type { Dong } from '../../../../domain/money';
import { amountOf } from '../../../../domain/quantity';
import type { Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { required } from '../../../messages/refusals';
import { checkTotal, newLine, type StoredLine, type UnpricedLine } from '../../../documents';
import { type ResolvedLine, resolveLines } from '../../catalogue';
import type { ReturnLineInput } from './schema';

/** Whoever may not see costs cannot send one back, so a cost that is left out stays. */
function keptCost({ product, unit }: ResolvedLine, index: number, saved: readonly StoredLine[]): Dong | null {
  const costed = saved.filter((line) => line.product_id === product.id && line.unit_cost !== null);
  const former = costed.find((line) => line.position === index) ?? costed[0];
  return former ? scale(former.unit_cost ?? 0, unit.factor, former.factor) : null;
}

/** Goods sold before moving in, or on no one order. `saved` are the draft's lines until now. */
export async function looseLines(
  context: Context,
  store: StoreRules,
  details: readonly ReturnLineInput[],
  saved: readonly StoredLine[],
): Promise<UnpricedLine[]> {
  const resolved = await resolveLines(context, store.id, details, { field: 'details', goodsOnly: true });
  return resolved.map((line, index) => {
    const { quantity, unit_price, vat, restock = 1, unit_cost = keptCost(line, index, saved) } = line.request;
    checkTotal(amountOf(quantity, unit_cost ?? 0), `${line.path}.unit_cost`);
    return newLine(line, {
      quantity,
      restock,
      unit_cost,
      unit_price: required(`${line.path}.unit_price`, unit_price),
      vat: store.is_company ? (vat ?? line.product.vat) : 0,
    });
  });
}
