import { z } from 'zod';
import { groupBy } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import { lessPercent } from '../../../../domain/order-pricing';
import { scaledPrice } from '../../../../domain/price-changes';
import { convertedPrice } from '../../../../domain/shared-prices';
import { countOf, lookUp } from '../../../db/expressions';
import type { Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { FlagField, Id } from '../../../http/fields';
import { inBatches } from '../../../intake/pace';
import { invalid } from '../../../messages/refusals';
import { PercentChange, Rounding } from '../price-changes';
import { loadAltUnits } from '../products';
import { GRID_FILTERS, isInGrid, restater } from './grid';
import { loadRowsOf, placeOf, type RowChange } from './list-rows';
import { changeListRows, loadListHead, lockList } from './lists';
import { RULE_INPUT } from './records';

export const PriceListFill = z
  .object({
    store_id: RULE_INPUT.store_id,
    from_list_id: Id.nullish().meta({
      description: "Any list of the business, this one too. By default the catalogue's prices",
    }),
    percent: PercentChange.nullish().meta({ description: 'Raises or lowers each price' }),
    round_to: Rounding.optional(),
    replaces: FlagField.optional().meta({
      description: 'A product that has rows loses them for the new ones. Otherwise it is left alone',
    }),
    filter: z.object(GRID_FILTERS).optional().meta({ description: 'As in `/price-lists/products`' }),
  })
  .meta({ id: 'PriceListFill' });

type Priced = RowChange & { price: Dong };

async function sourceList({ db }: Context, businessId: number, id: number): Promise<Row<'price_lists'>> {
  const lists = db.selectFrom('price_lists').selectAll().where('business_id', '=', businessId);
  const list = await lists.where('id', '=', id).executeTakeFirst();
  if (!list) throw invalid('from_list_id', 'unknown_choice');
  return list;
}

export async function countToFill(
  context: Context,
  id: number,
  { store_id, filter }: z.output<typeof PriceListFill>,
): Promise<number> {
  const list = await loadListHead(context, id, store_id);
  const matching = context.db
    .selectFrom('products as p')
    .select(countOf().as('count'))
    .where(isInGrid(context, { ...filter, store_id: list.store_id, price_list_id: id }));
  return (await matching.executeTakeFirstOrThrow()).count;
}

/** Writes a price for each matching product. Gives how many products got one. */
export async function fillPriceList(
  context: Context,
  id: number,
  { store_id, from_list_id, percent, round_to = 1, replaces, filter }: z.output<typeof PriceListFill>,
): Promise<{ count: number }> {
  const { db } = context;
  const list = await lockList(context, id, { store_id });
  const source = from_list_id ? await sourceList(context, list.business_id, from_list_id) : undefined;
  const isOwn = source?.id === id;
  const basis = { from: source?.prices_include_vat === 1, to: list.prices_include_vat === 1 };
  const restated = await restater(db, list);
  const terms = { basis_points: Math.round((percent ?? 0) * 100), round_to };
  const products = await db
    .selectFrom('products as p')
    .select(['p.id', 'p.price', 'p.vat', lookUp<string>('units', 'name', 'p.unit_id').as('unit')])
    .where(isInGrid(context, { ...filter, store_id: list.store_id, price_list_id: id }))
    .execute();

  const changes: RowChange[] = [];
  let count = 0;
  await inBatches(products, async (batch) => {
    const ids = batch.map((product) => product.id);
    const rowsIn = async (listId: number) =>
      groupBy(await loadRowsOf(db, { ...list, id: listId }, ids), (row) => row.product_id);
    const [held, copied] = [await rowsIn(id), source && (await rowsIn(source.id))];
    const altUnits = await loadAltUnits(db, ids);
    for (const { id: product_id, unit, price, vat } of batch) {
      const former = held.get(product_id) ?? [];
      if (former.length > 0 && !replaces && !isOwn) continue;
      // A carton with a price of its own needs a row too, or it would cost its factor times the base unit's.
      const usual = [{ name: unit, price }, ...(altUnits.get(product_id) ?? [])].flatMap((own): Priced[] =>
        own.price ? [{ product_id, unit: own.name, price: restated(own.price, vat) }] : [],
      );
      const listed = (copied?.get(product_id) ?? []).map((row) => ({
        ...row,
        price: convertedPrice(row.price, vat, basis),
      }));
      // What the source's percent gives, where its rows leave a small order to it.
      const off = source ? (isOwn ? null : source.percent_off) : 0;
      const isCovered = (row: Priced): boolean =>
        listed.some((own) => own.min_quantity === 0 && [unit, row.unit].includes(own.unit));
      const rest =
        off === null
          ? []
          : usual.flatMap((row) => (isCovered(row) ? [] : { ...row, price: lessPercent(row.price, off) }));
      const rows = [...listed, ...rest].map((row) => ({ ...row, price: scaledPrice(row.price, terms) }));
      if (rows.length === 0) continue;
      const places = new Set(rows.map(placeOf));
      changes.push(
        ...rows,
        ...former.flatMap((row) => (places.has(placeOf(row)) ? [] : { ...row, price: null })),
      );
      count++;
    }
  });
  await changeListRows(context, list, changes);
  return { count };
}
