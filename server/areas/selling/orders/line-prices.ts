import { LIMITS } from '../../../../domain/limits';
import { formatMoney } from '../../../../domain/money';
import {
  type LinePrice,
  type PricedOrder,
  priceByRules,
  withoutDeclined,
} from '../../../../domain/order-pricing';
import { ONE } from '../../../../domain/quantity';
import { sentOr } from '../../../db/names';
import type { Context } from '../../../http/context';
import { unscoped } from '../../../http/row-scope';
import type { StoreRules } from '../../../http/scope';
import { acrossStores } from '../../../http/siblings';
import { found, type Problem, problem, refuseAny } from '../../../messages/refusals';
import { type Document, newLine, type StoredLine, type UnpricedLine, withQuantity } from '../../../documents';
import { loadPriceRules, resolveLines, type RulesInForce, type Sale } from '../../catalogue';
import { giftExcess, type GiftTerm, loadGiftAccount } from '../gifts';
import { isTyped, type OwnLine, unitsToKeep } from './requested-lines';

export interface Draft {
  store: StoreRules;
  sale: Sale;
  declined: readonly number[];
  current?: Document;
  saved: readonly StoredLine[];
}

export interface PricedLines {
  lines: UnpricedLine[];
  /** What a promotion takes off the order, unless a discount is typed. */
  discount?: { promotion: { id: number }; amount: number };
  terms: GiftTerm[];
}

function withRulePrice(line: UnpricedLine, price: LinePrice, { list }: RulesInForce): UnpricedLine {
  const from = price.source === 'price_list' || price.source === 'list_percent' ? list : null;
  return {
    ...line,
    unit_price: price.rule_price,
    rule_price: Math.min(price.rule_price, LIMITS.money - 1),
    default_price: Math.min(price.default_price, LIMITS.money - 1),
    price_source: price.source,
    price_list_id: from?.id ?? null,
    price_promotion_id: price.promotion?.id ?? null,
    rule_name: (price.promotion ?? from)?.name ?? null,
  };
}

/** A price that is sent always holds. It counts as typed, unless it was read and is still what the rules give. */
function withSentPrice({ line, sent }: OwnLine): UnpricedLine {
  if (!sent || line.is_gift || (sent.isEcho && !isTyped(line) && sent.price === line.rule_price)) return line;
  return {
    ...line,
    unit_price: sent.price,
    default_price: sentOr(sent.default_price, line.default_price),
    price_source: 'typed',
    price_list_id: null,
    price_promotion_id: null,
    rule_name: null,
  };
}

function priceProblems({ line, path, sent, assigned }: OwnLine): Problem[] {
  const field = `${path}.unit_price`;
  if (!sent && line.unit_price >= LIMITS.money)
    return [problem(field, 'max_value', { max: formatMoney(LIMITS.money - 1) })];
  const least = assigned === undefined ? 0 : Math.min(assigned, line.rule_price ?? assigned);
  if (!sent || sent.price >= least) return [];
  return [
    problem(field, 'below_assigned_price', {
      product: line.name,
      price: formatMoney(least),
      unit: line.unit,
    }),
  ];
}

function settled(own: readonly OwnLine[]): UnpricedLine[] {
  refuseAny(own.flatMap(priceProblems));
  return own.map(withSentPrice);
}

async function giftLines(
  context: Context,
  { store, saved }: Draft,
  gifts: PricedOrder<unknown>['gifts'],
): Promise<UnpricedLine[]> {
  // A gift need not be among a sales person's products.
  const anyProduct = acrossStores({ ...context, db: unscoped(context.db) });
  const requests = gifts.map((gift) => ({
    ...gift,
    product_id: gift.promotion.gift_product_id,
    is_gift: 1 as const,
  }));
  const lines = await resolveLines(anyProduct, store.id, requests, { field: 'details', goodsOnly: false });
  return lines.map((resolved) => {
    const { promotion, quantity, product_id } = resolved.request;
    const former = saved.find((line) => line.promotion_id === promotion.id && line.product_id === product_id);
    return newLine(resolved, {
      id: former?.id,
      quantity,
      is_gift: 1,
      units: unitsToKeep(resolved),
      vat: store.is_company ? resolved.product.vat : 0,
      default_price: Math.min(resolved.default_price, LIMITS.money - 1),
      price_source: 'gift',
      promotion_id: promotion.id,
      rule_name: promotion.name,
    });
  });
}

function termsOf(rules: RulesInForce, gifts: PricedOrder<unknown>['gifts']): GiftTerm[] {
  return gifts.flatMap(({ promotion: { id: promotion_id, ...terms } }): GiftTerm[] => [
    { promotion_id, product_id: terms.gift_product_id, is_gift: 1, quantity: terms.gift_quantity },
    ...[...rules.products.values()]
      .filter((product) => product.promotion_ids.includes(promotion_id))
      .map(({ id }) => ({ promotion_id, product_id: id, is_gift: 0, quantity: terms.per_quantity }) as const),
  ]);
}

/** A back-order earns no gift of its own, and loses what the goods that are taken off it had earned. */
async function carriedGifts(
  { db }: Context,
  { current, saved, declined }: Draft,
  own: readonly UnpricedLine[],
): Promise<UnpricedLine[]> {
  const gifts = saved.filter(({ promotion_id }) => promotion_id !== null && !declined.includes(promotion_id));
  const account = gifts.length > 0 && (await loadGiftAccount(unscoped(db), found(current).id));
  if (!account) return gifts;
  const elsewhere = account.lines.filter((line) => line.document_id !== current?.id);
  const excess = giftExcess(account.terms, [...elsewhere, ...own, ...gifts]);
  return gifts.flatMap((gift) => {
    const quantity =
      gift.quantity - Math.ceil(((excess.get(gift.promotion_id ?? 0) ?? 0) * ONE) / gift.factor);
    return quantity > 0 ? withQuantity(gift, quantity) : [];
  });
}

/** A new order's lines at the catalogue's prices. It spares a business with no list or promotion the rules' queries. */
export function priceAsUsual(own: readonly OwnLine[]): PricedLines {
  return { lines: settled(own), terms: [] };
}

/** The lines at what lists and promotions give on the draft's day, and then their gifts. */
export async function priceWithRules(
  context: Context,
  draft: Draft,
  own: readonly OwnLine[],
): Promise<PricedLines> {
  const isBackOrder = draft.current?.split_from_id != null;
  const all = await loadPriceRules(
    context.db,
    draft.sale,
    own.map(({ line }) => line),
  );
  const rules = { ...all, promotions: isBackOrder ? [] : withoutDeclined(all, draft.declined).promotions };
  const order = priceByRules(
    rules,
    own.map((candidate) => {
      const { product_id, unit, factor, quantity, is_gift, unit_price } = candidate.line;
      const prices = rules.products
        .get(product_id)
        ?.units.find((now) => now.name === unit && now.factor === factor);
      // A unit that the product no longer has in this size has no other price than the line's.
      const isHeld = candidate.isHeld || !prices;
      return {
        candidate,
        isHeld,
        product_id,
        unit,
        factor,
        quantity,
        is_gift: is_gift === 1,
        typed_price: candidate.sent?.price ?? (isHeld ? unit_price : null),
        list_price: prices?.list_price ?? 0,
        assigned_price: prices?.assigned_price ?? null,
      };
    }),
  );
  const lines = settled(
    order.lines.map(({ line: { candidate, isHeld, is_gift }, price }) =>
      isHeld || is_gift ? candidate : { ...candidate, line: withRulePrice(candidate.line, price, rules) },
    ),
  );
  const gifts = isBackOrder
    ? await carriedGifts(context, draft, lines)
    : await giftLines(context, draft, order.gifts);
  return { lines: [...lines, ...gifts], discount: order.discount, terms: termsOf(rules, order.gifts) };
}
