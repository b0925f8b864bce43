import { z } from 'zod';
import { scale } from '../../../../domain/arithmetic';
import { ONE } from '../../../../domain/quantity';
import { allOf, ALWAYS, filterBy, lookUp } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { defineList, type Filters, IdFilter } from '../../../http/list';
import { out } from '../../../http/replies';
import { hasSupplied, matchesProduct, PRODUCT_FILTERS, UNIT_FIELDS, withUnits } from '../../catalogue';
import { workings } from './rule';

const { name, category_id } = PRODUCT_FILTERS;
const FILTERS = {
  name,
  category_id,
  supplier_id: IdFilter,
  placed_products: FlagField.optional().meta({
    description: 'All that `supplier_id` has ever delivered, and not only what it delivered last',
  }),
};

const Suggestion = z
  .object({
    id: out.id,
    product_id: out.id,
    store_id: out.id,
    code: out.text,
    name: out.text,
    ...UNIT_FIELDS,
    quantity: out.quantity.meta({
      description: 'To buy, in the base unit like the figures that it comes from',
    }),
    purchase_unit: out.text,
    purchase_quantity: out.quantity.meta({ description: 'The same, in `purchase_unit`' }),
    supplier_id: out.maybeNumber.meta({ description: 'The last active supplier that delivered it' }),
    supplier_name: out.maybeText,
    lead_days: out.count.meta({ description: "That supplier's days to deliver" }),
    on_hand: out.quantity,
    expired: out.quantity.meta({
      description: 'The part of `on_hand` in expired lots, which does not count',
    }),
    on_order: out.quantity.meta({ description: 'Still to come on purchase orders, drafts included' }),
    drafted: out.quantity.meta({ description: 'Asked for by draft orders' }),
    projected: out.quantity,
    recently_sold: out.quantity
      .nullable()
      .meta({ description: 'In the last 30 days, where that gives `minimum`. Otherwise null' }),
    minimum: out.quantity,
    target: out.quantity.meta({ description: 'What it is brought up to, before rounding' }),
  })
  .meta({ id: 'PurchaseSuggestion' });

export function selectSuggestions(context: Context, filters: Filters<typeof FILTERS>) {
  const { store_id, supplier_id, placed_products } = filters;
  const isOfSupplier = placed_products && supplier_id !== undefined;
  const chosen = allOf([matchesProduct(context, filters), isOfSupplier ? hasSupplied(supplier_id) : ALWAYS]);
  return context.db
    .selectFrom(workings(context, store_id, chosen).as('w'))
    .innerJoin('products as p', 'p.id', 'w.product_id')
    .selectAll('w')
    .select(['p.id', 'p.store_id', 'p.code', 'p.name', 'w.sold as recently_sold'])
    .select((eb) => [
      lookUp<string>('units', 'name', eb.fn.coalesce('p.purchase_unit_id', 'p.unit_id')).as('purchase_unit'),
      lookUp('parties', 'name', 'w.supplier_id').as('supplier_name'),
    ])
    .where(isOfSupplier ? ALWAYS : filterBy('w.supplier_id', supplier_id));
}

export function inPurchaseUnit({ quantity, factor }: { quantity: number; factor: number }): number {
  return scale(quantity, ONE, factor);
}

export const suggestionList = defineList({
  filters: FILTERS,
  item: Suggestion,
  select: selectSuggestions,
  readsLong: true,
  sortable: {
    id: 'p.id',
    name: 'p.name_sort',
    code: 'p.code_key',
    supplier_name: lookUp('parties', 'name_sort', 'w.supplier_id'),
    on_hand: 'w.on_hand',
    on_order: 'w.on_order',
    drafted: 'w.drafted',
    projected: 'w.projected',
    quantity: 'w.quantity',
  },
  present: (context, rows) =>
    withUnits(
      context,
      rows.map((row) => ({ ...row, purchase_quantity: inPurchaseUnit(row) })),
      ({ id }) => id,
    ),
});
