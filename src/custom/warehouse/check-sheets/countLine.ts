import { negate, sumBy } from '../../../../domain/arithmetic';
import { today, type Day } from '../../../../domain/dates';
import { type LotName, namesLot } from '../../../../domain/lots';
import type { Dong } from '../../../../domain/money';
import {
  fromMilli,
  multiplyQuantity,
  splitIntoUnits,
  toMilli,
  type Milli,
} from '../../../../domain/quantity';
import { averageValue } from '../../../../domain/valuation';
import type { Schemas } from '../../../providers/apiTypes';
import { stockText, type ProductUnits } from '../../../ui/StockQuantity';
import { isQuantity, newLine, savedLine, unitNamed } from '../../../editor/lines/line';
import type { Line, LineProblems } from '../../../editor/lineTypes';
import type { Tally } from '../../../editor/products/source';
import type { Goods } from '../stock/goods';

type SavedLine = Schemas['CheckSheet']['details'][number];

export interface UnitCount {
  name: string;
  factor: number;
  quantity: number | null;
}

export interface LotCount extends LotName {
  /** Its name and date are being typed. */
  isNew?: boolean;
  counts: UnitCount[];
}

/** One product, in its base unit. Its `quantity` is the sum of its counts, and null until it is counted. */
export interface CountLine extends Line {
  /** The largest unit first. */
  counts: UnitCount[];
  /** On a count by lot, where `counts` are of the goods without one. */
  lot_counts?: LotCount[];
  book: number;
  /** The sheet's past date, if `book` is of that day. */
  back_date?: Day;
  counted_on: Day | null;
  /** The count that the server holds, and what its difference is worth. */
  saved_quantity: number | null;
  saved_value?: Dong;
  /** What a changed figure is, once goods have moved since the saved count. */
  recount: boolean;
  adds_to_count: boolean;
  needs_cost: boolean;
  /** Undefined leaves the saved one, which a user without `cost-list` cannot read. */
  unit_cost?: Dong | null;
  corrections: SavedLine['corrections'];
}

export interface Outcome {
  book: number;
  difference: number | null;
  /** Undefined for a user who may not see costs. */
  value?: Dong;
}

function emptyCounts({ unit, alt_units = [] }: ProductUnits): UnitCount[] {
  return [...alt_units, { name: unit, factor: 1 }]
    .map(({ name, factor }) => ({ name, factor, quantity: null }))
    .toSorted((a, b) => b.factor - a.factor);
}

export function newCountLine(goods: Goods): CountLine {
  return {
    ...newLine(goods, unitNamed(goods, null)),
    quantity: null,
    counts: emptyCounts(goods),
    book: goods.stock_quantity,
    counted_on: null,
    saved_quantity: null,
    recount: false,
    adds_to_count: false,
    needs_cost: false,
    corrections: [],
  };
}

export function backDateOf(date: Day | null): Day | undefined {
  return date && date < today() ? date : undefined;
}

export function savedCountLines({ details, date, status }: Schemas['CheckSheet']): CountLine[] {
  return details.map((saved) => ({
    ...savedCountLine(saved),
    back_date: backDateOf(date),
    ...(status === 'draft' && { moved_lots: undefined }),
  }));
}

function countsOf(actual: number | null, { unit, alt_units }: SavedLine): UnitCount[] {
  const units = alt_units.map(({ name, factor }) => ({ name, factor: toMilli(factor) }));
  const parts = actual === null ? [] : splitIntoUnits(toMilli(actual), unit, units);
  const counted = new Map(parts.map((part) => [part.unit, fromMilli(part.quantity)]));
  return emptyCounts({ unit, alt_units }).map((count) => ({
    ...count,
    quantity: counted.get(count.name) ?? null,
  }));
}

function savedCountLine(saved: SavedLine): CountLine {
  const { actual_quantity: actual, lots } = saved;
  const lot_counts = lots
    .filter(namesLot)
    .map(({ lot, expires_on, quantity }) => ({ lot, expires_on, counts: countsOf(quantity, saved) }));
  const unnamed = lots.find((lot) => !namesLot(lot))?.quantity || null;
  return {
    ...savedLine({ ...saved, quantity: 0 }),
    quantity: actual,
    counts: countsOf(lots.length > 0 ? unnamed : actual, saved),
    ...(lots.length > 0 && { lot_counts }),
    book: saved.stock_quantity,
    saved_quantity: actual,
    saved_value: saved.difference_value,
    recount: false,
    adds_to_count: false,
    counted_on: saved.counted_on,
    needs_cost: saved.needs_cost,
    unit_cost: saved.unit_cost,
    corrections: saved.corrections,
  };
}

function isReadable({ quantity }: Pick<Line, 'quantity'>): boolean {
  return quantity === null || quantity === 0 || isQuantity(quantity);
}

export function checkCounts(line: CountLine): LineProblems {
  if (Number.isNaN(line.unit_cost)) return { unit_cost: 'resources.check_sheets.bad_cost' };
  if (![line, ...allCounts(line.counts, line.lot_counts)].every(isReadable))
    return { actual: 'resources.check_sheets.bad_count' };
  const lacksOne = line.lot_counts?.some((lot) => namesLot(lot) && totalOf(lot.counts) === null);
  return lacksOne && line.quantity !== null ? { actual: 'lots.a_count_missing' } : {};
}

function allCounts(counts: UnitCount[], lots: LotCount[] = []): UnitCount[] {
  return [...counts, ...lots.flatMap((lot) => lot.counts)];
}

export function totalOf(counts: UnitCount[]): number | null {
  if (!counts.every(isReadable) || counts.every(({ quantity }) => quantity === null)) return null;
  return fromMilli(
    sumBy(counts, ({ quantity, factor }) => multiplyQuantity(toMilli(quantity ?? 0), toMilli(factor))),
  );
}

export function withCount(counts: UnitCount[], unit: string, quantity: number | null): UnitCount[] {
  return counts.map((count) => (count.name === unit ? { ...count, quantity } : count));
}

export function uncounted(counts: UnitCount[]): UnitCount[] {
  return counts.map((count) => ({ ...count, quantity: null }));
}

export function recounted(counts: UnitCount[], lot_counts?: LotCount[]): Partial<CountLine> {
  return { counts, lot_counts, quantity: totalOf(allCounts(counts, lot_counts)) };
}

export const TALLY: Tally<CountLine> = {
  read: (line, unit) => line.counts.find(({ name }) => name === unit)?.quantity ?? null,
  write: (line, unit, quantity) => recounted(withCount(line.counts, unit, quantity), line.lot_counts),
};

export function inUnits(quantity: number, { unit, counts }: CountLine): string {
  return stockText(quantity, { unit, alt_units: counts });
}

export function startedOver({ counts }: CountLine): Partial<CountLine> {
  return { recount: true, adds_to_count: false, ...recounted(uncounted(counts)) };
}

export function isUnsaved({ quantity, saved_quantity, recount }: CountLine): boolean {
  return recount || quantity !== saved_quantity;
}

/** Only the server knows the last average of an empty stock. */
function worthOf(difference: Milli, { stock_quantity, stock_value }: Goods): Dong | undefined {
  if (stock_value === undefined || stock_quantity === 0) return undefined;
  const size = averageValue({ quantity: toMilli(stock_quantity), value: stock_value }, Math.abs(difference));
  return difference < 0 ? negate(size) : size;
}

/** A saved count keeps the book quantity of its own moment. A new one is measured against the stock as it is now. */
export function outcomeOf(line: CountLine, goods?: Goods): Outcome {
  const isKept = line.quantity !== null && !isUnsaved(line);
  const isSameCount = line.saved_quantity !== null && !line.recount;
  const book = isSameCount ? line.book : (goods?.stock_quantity ?? line.book);
  if (line.quantity === null || !isReadable(line)) return { book, difference: null };
  const difference = toMilli(line.quantity) - toMilli(book);
  const value = isKept ? line.saved_value : goods && worthOf(difference, goods);
  return { book, difference: fromMilli(difference), value };
}
