import { sumBy } from '../../../../domain/arithmetic';
import { type Day, today } from '../../../../domain/dates';
import type { LotName, LotPart } from '../../../../domain/lots';
import { ONE } from '../../../../domain/quantity';
import type { Stock } from '../../../../domain/valuation';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { lockStore } from '../../../http/scope';
import { stockMover, type Timing } from '../../../ledgers/counted-moves';
import type { StockMove } from '../../../ledgers/stock';
import { invalid, problem, refuseAny } from '../../../messages/refusals';
import {
  BLANK_TERMS,
  checkDate,
  checkTotal,
  insertApproved,
  type Line,
  replaceLines,
  requestedLot,
} from '../../../documents';
import { resolveLines } from '../../catalogue';
import { openingType, type OpeningView, standingOpenings } from './queries';
import type { OpeningStockCreate } from './schema';

/** What a product's opening should be, in its base unit. */
export interface Opening extends Stock, Partial<LotName> {
  product_id: number;
  name: string;
  unit: string;
  former?: Stock;
  /** For a first opening that is in several lots. */
  lots?: LotPart[];
}

const NONE: Stock = { quantity: 0, value: 0 };

// Like a count, a line holds the right quantity and the former one. It has no price: its reference is the
// right value, and its amount is the change in value.
function lineOf({
  product_id,
  name,
  unit,
  quantity,
  value,
  former = NONE,
  lot = null,
  expires_on = null,
}: Opening): Line {
  return {
    ...BLANK_TERMS,
    lot,
    expires_on,
    product_id,
    name,
    unit,
    quantity,
    kind: 'goods',
    factor: ONE,
    base_quantity: quantity,
    book_quantity: former.quantity,
    reference_price: value,
    sub_total: value - former.value,
    net: value - former.value,
    discount_share: 0,
    tax: 0,
    components: [],
  };
}

/** Quantity and value may change in opposite ways. Value that sold goods took with them becomes a gain or loss. */
function movesOf(line: OpeningView['details'][number], lots?: LotPart[]): StockMove[] {
  const [quantity, value] = [line.quantity - line.former_quantity, line.net];
  const about = {
    line_id: line.id,
    product_id: line.product_id,
    movement: 'opening_stock',
    field: `details.${line.position}.quantity`,
  } as const;
  const [added, taken] = [Math.max(value, 0), Math.max(-value, 0)];
  const moves: StockMove[] = [
    { ...about, quantity: Math.max(quantity, 0), worth: added, counterpart: added, lots },
  ];
  if (quantity < 0 || value < 0)
    moves.push({
      ...about,
      quantity: Math.min(quantity, 0),
      worth: { withdraws: taken },
      counterpart: Math.min(value, 0),
    });
  return moves;
}

/** The caller holds the store's lock and has checked the date. */
export async function postOpeningStock(
  context: Context,
  terms: { store_id: number; date: Day; note?: string },
  openings: readonly Opening[],
  timing: Timing = { already_counted: 0 },
): Promise<OpeningView> {
  const lines = openings.map(lineOf);
  const total = sumBy(lines, (line) => line.net);
  checkTotal(total, 'details');
  const { posting } = await insertApproved(
    context,
    { ...terms, kind: 'opening_stock', sub_total: total, total },
    terms.note,
  );
  await replaceLines(context.db, { id: posting.document_id, store_id: terms.store_id }, lines);
  const view = await openingType.records.created(context, posting.document_id);
  await stockMover(
    context.db,
    posting,
    timing,
  )(view.details.flatMap((line, index) => movesOf(line, openings[index]?.lots)));
  return view;
}

export async function correctOpeningStock(context: Context, input: OpeningStockCreate): Promise<OpeningView> {
  demand(context.actor, 'cost-list');
  const store = await lockStore(context, input.store_id);
  const date = input.date ?? today();
  checkDate([store], date);
  const resolved = await resolveLines(context, store.id, input.details, {
    field: 'details',
    goodsOnly: true,
  });
  const ids = resolved.map(({ product }) => product.id);
  refuseAny(
    resolved.flatMap(({ product, request: { quantity, stock_value } }, index) => {
      if (ids.indexOf(product.id) < index) return problem(`details.${index}.product_id`, 'listed_twice');
      return quantity === 0 && stock_value > 0
        ? problem(`details.${index}.stock_value`, 'max_value', { max: 0 })
        : [];
    }),
  );

  const standing = await standingOpenings(context.db, ids);
  const openings = resolved.map(({ product, unit, request, path }) => ({
    ...requestedLot({ product, request, path }),
    product_id: product.id,
    name: product.name,
    unit: unit.name,
    quantity: request.quantity,
    value: request.stock_value,
    former: standing.get(product.id) ?? NONE,
  }));
  if (openings.every(({ quantity, value, former }) => quantity === former.quantity && value === former.value))
    throw invalid('details', 'opening_unchanged');
  // Whatever the correction's date, the opening came before every count.
  const timing = { already_counted: input.already_counted, movedOn: '' };
  return postOpeningStock(context, { store_id: store.id, date, note: input.note }, openings, timing);
}
