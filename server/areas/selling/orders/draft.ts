import { sumBy } from '../../../../domain/arithmetic';
import { today } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { carriedDiscount } from '../../../../domain/order-pricing';
import { amountOf } from '../../../../domain/quantity';
import { discountAt } from '../../../../domain/totals';
import { sentOr } from '../../../db/names';
import type { Actor, Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import {
  checkDraftDueDate,
  type Document,
  loadLines,
  priceLines,
  saveDraft,
  type StoredLine,
  type UnpricedLine,
} from '../../../documents';
import { hasPriceRules, requireParty } from '../../catalogue';
import { storedEmpties } from '../../warehouse';
import { externalFields, sentBefore } from './external-id';
import { type Draft, priceAsUsual, type PricedLines, priceWithRules } from './line-prices';
import { orderType } from './order-type';
import { declinedOn, type OrderView } from './queries';
import { requestedLines, savedOwnLines } from './requested-lines';
import type { OrderSave } from './schema';

type Discount = Pick<Document, 'discount_amount' | 'discount_percent'>;

export function subTotalOf(lines: readonly UnpricedLine[]): Dong {
  return sumBy(lines, (line) => amountOf(line.quantity, line.unit_price));
}

/** The amounts of an order with these lines, at the order's own way of stating VAT. */
export function priceOrder(
  lines: readonly UnpricedLine[],
  terms: Discount & Pick<Document, 'prices_include_vat' | 'discount_promotion_id'>,
) {
  const { discount_percent, discount_promotion_id, prices_include_vat } = terms;
  const discount_amount = discount_percent
    ? discountAt(discount_percent, subTotalOf(lines))
    : terms.discount_amount;
  return {
    ...priceLines(lines, 'details', { discount_amount, prices_include_vat: prices_include_vat === 1 }),
    discount_percent,
    discount_promotion_id,
    prices_include_vat,
  };
}

/** An amount that is sent always holds, so a program that sends a whole order back can change it. */
function typedDiscount(
  actor: Actor,
  input: OrderSave,
  lines: readonly UnpricedLine[],
  current?: Document,
): Discount {
  const promoted = current?.discount_promotion_id ? current.discount_amount : undefined;
  const former = {
    discount_amount: promoted === undefined ? (current?.discount_amount ?? 0) : 0,
    discount_percent: current?.discount_percent ?? null,
  };
  const { discount_percent } = input;
  // A promotion's amount that is sent back was not typed.
  const discount_amount = input.discount_amount === promoted ? undefined : input.discount_amount;
  if (discount_amount === undefined && discount_percent === undefined) return former;

  const share = discount_percent ? discountAt(discount_percent, subTotalOf(lines)) : former.discount_amount;
  const amount = discount_amount ?? (discount_percent === 0 ? 0 : share);
  const percent = (amount === share && discount_percent) || null;
  const isRaised = percent ? percent > (former.discount_percent ?? 0) : amount > former.discount_amount;
  if (actor.isSalesStaff && isRaised) throw invalid('discount_amount', 'not_for_sales_staff');
  return { discount_amount: amount, discount_percent: percent };
}

function promotedDiscount(
  { current, declined }: Draft,
  { lines, discount }: PricedLines,
): PricedLines['discount'] {
  if (current?.split_from_id == null) return discount;
  const id = current.discount_promotion_id;
  if (id === null || declined.includes(id)) return undefined;
  return { promotion: { id }, amount: carriedDiscount(current, subTotalOf(lines)) };
}

export function draftOf(
  store: StoreRules,
  input: OrderSave,
  agency_id: number | null,
  current: Document | undefined,
  saved: readonly StoredLine[],
): Draft {
  const date = sentOr(input.date, current?.date) ?? today();
  const { prices_include_vat } = current ?? store;
  const declined = sentOr(input.declined_promotion_ids, current && declinedOn(current)) ?? [];
  return {
    store,
    current,
    saved,
    declined,
    sale: { store_id: store.id, agency_id, date, prices_include_vat },
  };
}

/** The order's amounts, with the discount that was typed or else the one that it has earned. */
export function orderOf(actor: Actor, input: OrderSave, draft: Draft, priced: PricedLines) {
  if (priced.lines.length === 0) throw invalid('details', 'min_items', { min: 1 });
  const typed = typedDiscount(actor, input, priced.lines, draft.current);
  const promoted =
    typed.discount_amount || typed.discount_percent ? undefined : promotedDiscount(draft, priced);
  return priceOrder(priced.lines, {
    ...typed,
    ...(promoted && { discount_amount: promoted.amount }),
    discount_promotion_id: promoted?.promotion.id ?? null,
    prices_include_vat: (draft.current ?? draft.store).prices_include_vat,
  });
}

/** A request's agent, and its lines at their prices. `saved` are the lines of the draft `current`. */
export async function priceRequest(
  context: Context,
  store: StoreRules,
  input: OrderSave,
  current?: Document,
  saved: readonly StoredLine[] = [],
) {
  const [agent, needsRules] = await Promise.all([
    requireParty(context, 'agent', store.id, input.agency_id ?? current?.party_id),
    current ?? hasPriceRules(context.db, store.id),
  ]);
  const draft = draftOf(store, input, agent.id, current, saved);
  const isBackOrder = current?.split_from_id != null;
  const own = input.details
    ? await requestedLines(context, store, input.details, { saved, isBackOrder })
    : savedOwnLines(saved, isBackOrder);
  const priced = needsRules ? await priceWithRules(context, draft, own) : priceAsUsual(own);
  return { agent, draft, priced };
}

/** What a save makes of a request. */
export async function composeOrder(
  context: Context,
  store: StoreRules,
  input: OrderSave,
  current?: Document,
  saved?: readonly StoredLine[],
) {
  const { agent, draft, priced } = await priceRequest(context, store, input, current, saved);
  return {
    kind: 'order' as const,
    party_id: agent.id,
    declined_promotions: draft.declined.length > 0 ? JSON.stringify(draft.declined) : null,
    ...orderOf(context.actor, input, draft, priced),
  };
}

export async function saveOrder(context: Context, input: OrderSave): Promise<OrderView> {
  const earlier = await sentBefore(context, input);
  if (earlier) return earlier;
  return saveDraft(context, orderType, input, async (store, current) => {
    const { due_date, delivery_address } = input;
    if (context.actor.isSalesStaff && due_date !== undefined && due_date !== (current?.due_date ?? null))
      throw invalid('due_date', 'not_for_sales_staff');
    checkDraftDueDate(input, current);
    const saved = current && (await loadLines(context.db, current.id));
    const empties_json = input.empties && (await storedEmpties(context, store.id, input.empties));
    const external = await externalFields(context, store.id, input, current);
    const order = await composeOrder(context, store, input, current, saved);
    return { ...external, ...order, due_date, delivery_address, empties_json };
  });
}

/** Takes lines off a draft. Taking off a promotion's gift declines it. */
export function removeLines(
  context: Context,
  orderId: number,
  lineIds: readonly number[],
): Promise<OrderView> {
  return saveDraft(context, orderType, { id: orderId }, async (store, current) => {
    const saved = await loadLines(context.db, orderId);
    if (!current || !lineIds.every((id) => saved.some((line) => line.id === id)))
      throw invalid('ids', 'unknown_choice');
    const kept = saved.filter((line) => !lineIds.includes(line.id));
    if (kept.length === 0) throw invalid('ids', 'min_items', { min: 1 });
    const declined = saved.flatMap((line) => (kept.includes(line) ? [] : (line.promotion_id ?? [])));
    const declined_promotion_ids = [...declinedOn(current), ...declined];
    return composeOrder(context, store, { declined_promotion_ids }, current, kept);
  });
}
