import { sumBy } from '../../../../domain/arithmetic';
import { distinct } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import { type Milli, ONE } from '../../../../domain/quantity';
import { averageValue } from '../../../../domain/valuation';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { loadCostBases } from '../../../ledgers/cost-basis';
import { loadHoldings } from '../../../ledgers/holdings';
import type { Product } from './schema';
import { presentProducts, type StoredProduct } from './view';

function goodsIn({ id, kind, components }: Product): { product_id: number; quantity: Milli }[] {
  return kind === 'goods'
    ? [{ product_id: id, quantity: ONE }]
    : components.filter((part) => part.kind === 'goods');
}

/** Products with what one base unit costs, also when it is sold out or a combo: what a price is set against. */
export async function presentWithCost(context: Context, rows: StoredProduct[]): Promise<Product[]> {
  const { db, actor } = context;
  const products = await presentProducts(context, rows);
  if (!can(actor, 'cost-list')) return products;
  const holdings = await loadHoldings(
    db,
    distinct(products.flatMap(goodsIn).map((goods) => goods.product_id)),
  );
  const bases = await loadCostBases(db, holdings.values());
  const costOf = (product: Product): Dong =>
    sumBy(goodsIn(product), ({ product_id, quantity }) => {
      const basis = bases.get(product_id);
      return basis ? averageValue(basis, quantity) : 0;
    });
  return products.map((product) => ({
    ...product,
    unit_cost: product.kind === 'service' ? product.cost_price : costOf(product),
  }));
}
