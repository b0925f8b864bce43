import { sumBy } from '../../../../../domain/arithmetic';
import { groupBy } from '../../../../../domain/collections';
import { LIMITS } from '../../../../../domain/limits';
import { formatMoney } from '../../../../../domain/money';
import { hasThreeDecimalsAtMost } from '../../../../../domain/quantity';
import type { Stock } from '../../../../../domain/valuation';
import { can } from '../../../../http/access';
import { loadHoldings } from '../../../../ledgers/holdings';
import { standingOpenings } from '../../../warehouse';
import { note, type Notes, sharedNote } from '../../../../intake/notes';
import { inBatches } from '../../../../intake/pace';
import type { Job } from '../plan';
import { holdsAny, type LeftOut, leftOut, type Totals, worded } from '../totals';
import { costOf, worthOf } from './cells';
import type { ProductRow } from './fields';
import type { Item } from './items';

/** Why the stock that a row gives is not taken, if it is not. */
function reasonAgainst({ row: { stock_quantity = 0 }, kind }: Item): LeftOut['reason'] | undefined {
  if (kind !== 'goods') return 'not_goods';
  if (stock_quantity === 0) return 'value_without_stock';
  return stock_quantity < 0 ? 'negative_stock' : undefined;
}

/** With the totals, these add up to the file's own. */
export function stockLeftOut(items: readonly Item[], unitRows: readonly ProductRow[]): LeftOut[] {
  const worths = (rows: readonly ProductRow[]): Totals[] => rows.map((row) => worthOf(row)).filter(holdsAny);
  return [
    ...[...groupBy(items, reasonAgainst)].flatMap(([reason, some]) =>
      reason ? leftOut(reason, worths(some.map(({ row }) => row))) : [],
    ),
    ...leftOut('other_units', worths(unitRows)),
  ];
}

/** What the file says is in stock. Only goods have any. */
function stockOf(item: Item, { problems, warnings }: Notes): Stock | undefined {
  const { row, stock_quantity = 0 } = item.row;
  const reason = reasonAgainst(item);
  if (reason === 'negative_stock')
    warnings.push(note(row, 'stock_below_zero', undefined, worded(worthOf(item.row))));
  if (reason) return undefined;
  if (!hasThreeDecimalsAtMost(stock_quantity))
    return void problems.push(note(row, 'three_decimals', 'stock_quantity'));

  const { stock_quantity: quantity, stock_value: value } = worthOf(item.row, item.current?.cost_price);
  if (value < 0) problems.push(note(row, 'min_value', 'stock_value', { min: 0 }));
  if (value >= LIMITS.money)
    problems.push(note(row, 'max_value', 'stock_value', { max: formatMoney(LIMITS.money - 1) }));
  return { quantity, value };
}

/** Gives an opening to each product whose stock has never moved, and gives every stock of the file. */
export async function planOpenings({ context }: Job, items: readonly Item[], notes: Notes): Promise<Stock[]> {
  const stocks: Stock[] = [];
  const [differing, unsplit]: [number[], number[]] = [[], []];
  const seesCost = can(context.actor, 'cost-list');
  await inBatches(items, async (batch) => {
    const ids = batch.flatMap(({ id }) => id ?? []);
    const [openings, holdings] = [
      await standingOpenings(context.db, ids),
      await loadHoldings(context.db, ids),
    ];
    for (const item of batch) {
      const stock = stockOf(item, notes);
      const opened = openings.get(item.id ?? 0);
      if (stock) stocks.push(stock);
      if (!opened) item.opening = stock;
      else if (item.row.lots && !holdings.get(item.id ?? 0)?.has_lots) unsplit.push(item.row.row);
      const hasValue = seesCost && (item.row.stock_value ?? costOf(item.row)) !== undefined;
      const isSame = (other?: Stock): boolean =>
        other?.quantity === (stock?.quantity ?? 0) && (!hasValue || other.value === (stock?.value ?? 0));
      if (
        opened &&
        item.row.stock_quantity !== undefined &&
        !isSame(opened) &&
        !isSame(holdings.get(item.id ?? 0))
      )
        differing.push(item.row.row);
    }
  });
  const worthless = items.filter(({ opening }) => opening?.value === 0).map(({ row }) => row.row);
  const atPurchasePrice = items.filter(
    ({ opening, row }) => opening && row.stock_value === undefined && !row.cost_price && row.purchase_price,
  );
  notes.warnings.push(
    ...sharedNote(
      atPurchasePrice.map(({ row }) => row.row),
      'stock_at_purchase_price',
      undefined,
      worded({ stock_value: sumBy(atPurchasePrice, ({ opening }) => opening?.value ?? 0) }),
    ),
    ...sharedNote(differing, 'stock_already_opened'),
    ...sharedNote(unsplit, 'lots_need_count'),
    ...sharedNote(worthless, 'stock_without_cost'),
  );
  return stocks;
}
