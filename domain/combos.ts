import type { ProductKind } from './documents';
import type { Milli } from './quantity';

/** The whole combos that the unexpired stock of their goods allows. Null for a combo of services alone. */
export function combosPossible(
  components: readonly {
    kind: ProductKind;
    quantity: Milli;
    stock_quantity: Milli;
    expired_quantity?: Milli;
  }[],
): number | null {
  const goods = components.filter((part) => part.kind === 'goods');
  if (goods.length === 0) return null;
  return Math.min(
    ...goods.map((part) =>
      Math.floor(Math.max(part.stock_quantity - (part.expired_quantity ?? 0), 0) / part.quantity),
    ),
  );
}
