import type { z } from 'zod';
import { byId, distinct, groupBy } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import { afterChange, type Priced, type PriceTerms } from '../../../../domain/price-changes';
import { defaultPrice } from '../../../../domain/pricing';
import { ONE } from '../../../../domain/quantity';
import {
  includesVat,
  type ListPrices,
  priceListOf,
  pricesInStore,
  revisedPrices,
  withPrices,
} from '../../../../domain/shared-prices';
import type { Context } from '../../../http/context';
import { found } from '../../../messages/refusals';
import { parsePrices, presentProducts, selectProducts } from '../products';
import type { PriceOutlook } from './schema';

/** Without an `id` it is only proposed, and without a day it applies at once. */
export type Step = PriceTerms & { id: number | null; effective_date: Day | null };
export type Outlook = z.input<typeof PriceOutlook>;

type Listed = Omit<ListPrices, 'alt_units'> & Priced<{ name: string; factor: number; price: number | null }>;

/** The order in which changes apply. Of those on one day, a proposed one comes last. */
export function inOrder<Change extends Step>(changes: readonly Change[]): Change[] {
  return changes.toSorted(
    (a, b) =>
      (a.effective_date ?? '').localeCompare(b.effective_date ?? '') ||
      (a.id ?? Infinity) - (b.id ?? Infinity),
  );
}

function stateOf({
  price,
  vat,
  alt_units,
}: Priced<{ factor: number; price: number | null }>): Outlook['present'] {
  const units = [{ factor: ONE, price }, ...alt_units];
  return {
    vat,
    prices: units.map((unit) => defaultPrice({ price, factor: unit.factor, unitPrice: unit.price })),
  };
}

/** What these products' prices and rates will be after each change that waits, and after a proposed one. */
export async function outlooksOf(
  context: Context,
  productIds: readonly number[],
  proposed?: Step,
): Promise<Map<number, Outlook>> {
  const ids = distinct(productIds);
  const products = await presentProducts(
    context,
    await selectProducts(context).where('p.id', 'in', ids).execute(),
  );
  const rows = await context.db
    .selectFrom('products as own')
    .innerJoin('items as i', 'i.id', 'own.item_id')
    .innerJoin('products as p', 'p.item_id', 'own.item_id')
    .innerJoin('stores as s', 's.id', 'p.store_id')
    .select(['p.id', 'p.item_id', 'p.has_own_price', 'i.prices', 's.is_company', 's.prices_include_vat'])
    .where('own.id', 'in', ids)
    .execute();
  const places = byId(rows);
  const changes = await context.db
    .selectFrom('products as p')
    .innerJoin('price_changes as c', 'c.product_id', 'p.id')
    .selectAll('c')
    .select('p.item_id')
    .where('p.item_id', 'in', context.db.selectFrom('products').select('item_id').where('id', 'in', ids))
    .execute();
  const waiting = groupBy(changes, (change) => change.item_id);

  return new Map(
    products.map((product) => {
      const { id, item_id, code, name, unit, alt_units } = product;
      const here = found(places.get(id));
      let priced: Listed = product;
      let shared = parsePrices(here.has_own_price ? null : here.prices);
      const all = [...(waiting.get(item_id) ?? []), ...(proposed ? [{ ...proposed, product_id: id }] : [])];
      const steps = inOrder(all).flatMap((step) => {
        // Another store's change reaches this one through a shared price, or through the rate.
        const there = found(places.get(step.product_id));
        const movesPrices = there === here || !(here.has_own_price || there.has_own_price);
        if (!movesPrices && step.vat === null) return [];
        const before = withPrices(priced, pricesInStore(shared, priced.vat, includesVat(there)));
        const terms = movesPrices ? step : { ...step, price: null, basis_points: null };
        const after = { ...before, ...afterChange(before, terms) };
        if (shared.size > 0) shared = revisedPrices(shared, after, priceListOf(before), includesVat(there));
        priced = withPrices(after, pricesInStore(shared, after.vat, includesVat(here)));
        return { change_id: step.id, date: step.effective_date, ...stateOf(priced) };
      });
      const units = [unit, ...alt_units.map((other) => other.name)];
      return [id, { id, code, name, units, present: stateOf(product), steps }];
    }),
  );
}
