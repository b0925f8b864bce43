import { byId, distinct } from '../../../../domain/collections';
import { filledCrates, packingOf } from '../../../../domain/containers';
import type { ProductKind } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { type Milli, ONE } from '../../../../domain/quantity';
import { uniqueKey } from '../../../../domain/text';
import { defaultPrice } from '../../../../domain/pricing';
import type { TaxActivity } from '../../../../domain/tax-rules';
import { compiledOnce, type Slots } from '../../../db/compiled-once';
import type { Flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import { scoped } from '../../../http/row-scope';
import { type Problem, problem, refuseAny } from '../../../messages/refusals';
import { type NamesProduct, withProductIds } from './line-codes';
import { type AltUnit, type Component, loadAltUnits, loadAssignedUnitPrices, loadComponents } from './parts';
import { assignedPrice, sellerFor } from './view';

interface LineRequest extends NamesProduct {
  unit?: string | null;
  quantity?: Milli;
  is_gift?: Flag;
}

type LineUnit = Pick<AltUnit, 'name' | 'factor' | 'price' | 'container_id'>;

/** A requested line, with its product as it is now and the unit that it names. */
export interface ResolvedLine<Request extends LineRequest = LineRequest> {
  request: Request;
  /** The line's path in the request, such as `details.2`. */
  path: string;
  product: {
    id: number;
    kind: ProductKind;
    name: string;
    price: Dong;
    market_price: Dong | null;
    vat: number;
    tax_activity: TaxActivity;
    status: Flag;
    tracks_lots: Flag;
    assigned_price: Dong | null;
  };
  unit: LineUnit;
  /** All the product's units, the base unit first. */
  units: LineUnit[];
  /** The unit's price on an order until another is typed. For sales staff it is also the lowest. */
  default_price: Dong;
  components: (Component & ReturnType<typeof packingOf>)[];
}

/** A request and its unit. A gift that fills whole crates is written in crates, so that they count. */
function packed<Request extends LineRequest>(
  request: Request,
  units: readonly LineUnit[],
): { request: Request; unit?: LineUnit } {
  const { is_gift, quantity = 0 } = request;
  const unit = units.find(({ name }) => uniqueKey(name) === uniqueKey(request.unit ?? name));
  // Five small kegs are not two large ones.
  const isLoose = unit && (unit === units[0] || !unit.container_id);
  const crates = is_gift && isLoose && filledCrates(units, { quantity, factor: unit.factor });
  if (!crates) return { request, unit };
  return { request: { ...request, quantity: crates.quantity, default_price: undefined }, unit: crates.unit };
}

const selectProducts = compiledOnce((db, { ids, seller }: Slots<{ ids: number[]; seller?: number }>) =>
  db
    .selectFrom('products as p')
    .innerJoin('units as u', 'u.id', 'p.unit_id')
    .select([
      'p.id',
      'p.store_id',
      'p.kind',
      'p.name',
      'p.price',
      'p.market_price',
      'p.vat',
      'p.tax_activity',
      'p.status',
      'p.container_id',
      'p.tracks_lots',
      'u.name as unit',
      assignedPrice(seller).as('assigned_price'),
    ])
    .where('p.id', 'in', ids),
);

/** Refuses, line by line, a product that is not the store's (or the sales user's) and a unit that it lacks. */
export async function resolveLines<Request extends LineRequest>(
  context: Context,
  storeId: number,
  sentLines: readonly Request[],
  { field, goodsOnly, ignored }: { field: string; goodsOnly: boolean; ignored?: ReadonlySet<Request> },
): Promise<ResolvedLine<Request>[]> {
  if (sentLines.length === 0) return [];
  const { db } = context;
  const requests = await withProductIds(context, storeId, sentLines, field);
  const [ids, seller] = [distinct(requests.map((request) => request.product_id)), sellerFor(context)];
  const [rows, ownUnits] = await Promise.all([
    selectProducts(scoped(context).db, { ids, seller }),
    loadAltUnits(db, ids),
  ]);
  const known = byId(rows.filter((row) => row.store_id === storeId));
  const components = await loadComponents(db, rows);
  const partIds = [...components.values()].flat().map((part) => part.product_id);
  const altUnits = new Map([...ownUnits, ...(await loadAltUnits(db, distinct(partIds)))]);
  const assigned = await loadAssignedUnitPrices(db, seller, [...altUnits.keys()]);
  const unitsOf = (
    id: number,
    { unit, container_id }: Pick<Component, 'unit' | 'container_id'>,
  ): LineUnit[] => [{ name: unit, factor: ONE, price: null, container_id }, ...(altUnits.get(id) ?? [])];

  const problems: Problem[] = [];
  const lines: ResolvedLine<Request>[] = [];
  for (const [index, sent] of requests.entries()) {
    if (ignored?.has(sent)) continue;
    const path = `${field}.${index}`;
    const product = known.get(sent.product_id);
    const units = product ? unitsOf(product.id, product) : [];
    const { request, unit } = packed(sent, units);
    if (!product) problems.push(problem(`${path}.product_id`, 'unknown_choice'));
    else if (goodsOnly && product.kind !== 'goods')
      problems.push(problem(`${path}.product_id`, 'goods_only', { product: product.name }));
    else if (!unit)
      problems.push(
        problem(`${path}.unit`, 'unknown_unit', { product: product.name, unit: request.unit ?? '' }),
      );
    else {
      const default_price = defaultPrice({
        price: product.price,
        assignedPrice: product.assigned_price,
        assignedUnitPrice: assigned.get(product.id)?.find((own) => own.unit === unit.name)?.price,
        factor: unit.factor,
        unitPrice: unit.price,
      });
      lines.push({
        request,
        path,
        product,
        unit,
        units,
        default_price,
        components: (components.get(product.id) ?? []).map((part) => ({
          ...part,
          ...packingOf(unitsOf(part.product_id, part), part.quantity),
        })),
      });
    }
  }
  refuseAny(problems);
  return lines;
}
