import { LIMITS } from '../../../../domain/limits';
import type { Dong } from '../../../../domain/money';
import { uniqueKey } from '../../../../domain/text';
import { pick } from '../../../http/audit';
import type { Actor, Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { type Problem, problem, refuseAny } from '../../../messages/refusals';
import { newLine, type StoredLine, type UnpricedLine } from '../../../documents';
import { type ResolvedLine, resolveLines, withProductIds } from '../../catalogue';
import type { OrderLineInput } from './schema';

/** A line that the seller put on the order, before the price rules have seen it. */
export interface OwnLine {
  line: UnpricedLine;
  path: string;
  /** The price that must hold. `isEcho` says that it was read, and not typed. */
  sent?: { price: Dong; default_price?: Dong | null; isEcho: boolean };
  /** It keeps the price that it had before the order was split. */
  isHeld: boolean;
  /** In a request of sales staff: their assigned price. */
  assigned?: Dong;
}

const PRICE_TERMS = [
  'unit_price',
  'default_price',
  'rule_price',
  'rule_name',
  'price_source',
  'price_list_id',
  'price_promotion_id',
] as const;

export function isTyped({ price_source }: Pick<UnpricedLine, 'price_source'>): boolean {
  return (price_source ?? 'typed') === 'typed';
}

/** A return may come in any of them, after the product has changed. */
export function unitsToKeep({ units }: ResolvedLine): string | null {
  return units.length > 1 ? JSON.stringify(units, ['name', 'factor']) : null;
}

export function savedOwnLines(saved: readonly StoredLine[], isBackOrder: boolean): OwnLine[] {
  return saved
    .filter((line) => line.promotion_id === null)
    .map((line) => ({
      line,
      path: `details.${line.position}`,
      isHeld: isBackOrder,
      sent: isTyped(line)
        ? { price: line.unit_price, default_price: line.default_price, isEcho: false }
        : undefined,
    }));
}

/** Those that are a promotion's gifts sent back, also by a program that drops the fields it does not know. */
function echoedGifts(details: readonly OrderLineInput[], saved: readonly StoredLine[]): Set<OrderLineInput> {
  // Gifts by hand come first, and so are matched first.
  const unmatched = saved.filter((line) => line.is_gift);
  return new Set(
    details.filter((request) => {
      if (!request.is_gift && request.promotion_id == null) return false;
      const place = unmatched.findIndex((line) =>
        request.promotion_id == null
          ? line.product_id === request.product_id &&
            line.quantity === request.quantity &&
            uniqueKey(line.unit) === uniqueKey(request.unit ?? line.unit)
          : line.promotion_id === request.promotion_id,
      );
      const [twin] = place < 0 ? [] : unmatched.splice(place, 1);
      return (request.promotion_id === undefined ? twin?.promotion_id : request.promotion_id) != null;
    }),
  );
}

function lineProblems(actor: Actor, store: StoreRules, resolved: ResolvedLine<OrderLineInput>): Problem[] {
  const { request, product, path } = resolved;
  const problems: Problem[] = [];
  if (request.is_gift && request.unit_price) problems.push(problem(`${path}.unit_price`, 'gift_is_free'));
  if (actor.isSalesStaff && store.is_company && (request.vat ?? product.vat) !== product.vat)
    problems.push(problem(`${path}.vat`, 'not_for_sales_staff'));
  return problems;
}

export async function requestedLines(
  context: Context,
  store: StoreRules,
  sent: readonly OrderLineInput[],
  { saved, isBackOrder }: { saved: readonly StoredLine[]; isBackOrder: boolean },
): Promise<OwnLine[]> {
  const { actor } = context;
  const details = await withProductIds(context, store.id, sent, 'details');
  const ignored = echoedGifts(details, saved);
  const lines = await resolveLines(context, store.id, details, {
    field: 'details',
    goodsOnly: false,
    ignored,
  });
  refuseAny(lines.flatMap((line) => lineProblems(actor, store, line)));

  return lines.map((resolved) => {
    const { request, product, unit, path } = resolved;
    const { quantity, unit_price, price_source, vat, is_gift = 0 } = request;
    const sold = saved.filter((line) => line.product_id === product.id && !line.is_gift);
    const twins = is_gift || !isBackOrder ? [] : sold.filter((line) => line.unit === unit.name);
    const samePrice = twins.find((line) => line.unit_price === unit_price);
    const isEcho = isBackOrder || !isTyped({ price_source: price_source ?? null });
    // A back-order's line keeps its price, also where it is sent without one.
    const twin = samePrice ?? twins.find((line) => !isTyped(line)) ?? twins[0];

    const usual = Math.min(resolved.default_price, LIMITS.money - 1);
    const line = newLine(resolved, {
      quantity,
      is_gift,
      units: unitsToKeep(resolved),
      vat: store.is_company ? (vat ?? product.vat) : 0,
      unit_price: is_gift ? 0 : (unit_price ?? resolved.default_price),
      default_price: request.default_price ?? usual,
      rule_price: usual,
      price_source: is_gift ? 'gift' : actor.isSalesStaff ? 'assigned' : 'product',
      seller_id: actor.isSalesStaff ? actor.id : ((price_source && sold[0]?.seller_id) ?? null),
      ...(twin && pick(twin, PRICE_TERMS)),
    });
    const isSent = !is_gift && unit_price != null;
    return {
      line,
      path,
      isHeld: twin !== undefined,
      sent: isSent
        ? { price: unit_price, default_price: request.default_price ?? undefined, isEcho }
        : undefined,
      assigned: actor.isSalesStaff && !samePrice ? resolved.default_price : undefined,
    };
  });
}
