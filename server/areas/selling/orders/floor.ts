import { type Dong, formatMoney } from '../../../../domain/money';
import { lessPercent } from '../../../../domain/order-pricing';
import { amountOf, formatMilli, pricePerUnit } from '../../../../domain/quantity';
import { can } from '../../../http/access';
import type { Actor } from '../../../http/context';
import { type Problem, problem, refuseAny } from '../../../messages/refusals';
import type { Document, StoredLine } from '../../../documents';

type Discounted = Pick<Document, 'discount_promotion_id'>;

export interface SoldLine {
  line: StoredLine;
  cost: Dong;
  /** Its place in the request's terms, such as `details.2`. */
  path: string;
}

function floorProblem(actor: Actor, order: Discounted, { line, cost, path }: SoldLine): Problem | [] {
  const { name: product, unit, quantity } = line;
  const field = `${path}.unit_price`;
  if (actor.maxDiscount !== null) {
    const usual = line.rule_price ?? line.default_price ?? line.unit_price;
    const least = lessPercent(usual, actor.maxDiscount);
    // A promotion's discount is not the seller's doing. One that was typed is shared out to within a đồng.
    const typedShare = order.discount_promotion_id === null ? Math.max(line.discount_share - 1, 0) : 0;
    const allowed = Math.min(
      amountOf(quantity, least),
      lessPercent(amountOf(quantity, usual), actor.maxDiscount),
    );
    if (line.sub_total - typedShare < allowed) {
      const percent = formatMilli(actor.maxDiscount);
      return problem(field, 'past_discount_limit', { product, unit, percent, price: formatMoney(least) });
    }
  }
  if (line.net >= cost) return [];
  return can(actor, 'cost-list')
    ? problem(field, 'below_known_cost', { product, unit, cost: formatMoney(pricePerUnit(cost, quantity)) })
    : problem(field, 'below_cost', { product });
}

/** Refuses a sale below cost, or too far below what the rules give. A promotion's gift is neither. */
export function checkFloor(actor: Actor, order: Discounted, sold: readonly SoldLine[]): void {
  if (can(actor, 'underprice-create')) return;
  refuseAny(
    sold.flatMap((some) => (some.line.promotion_id === null ? floorProblem(actor, order, some) : [])),
  );
}
