import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { daysOfCover, yearUpTo } from '../../../../domain/activity';
import { today } from '../../../../domain/dates';
import { lookUp, sumOf } from '../../../db/expressions';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { IS_SOLD } from '../../buying';
import { type Product, products } from '../../catalogue';
import { RecordSales, recordSales } from './sales';
import { loadTrend, sumIn, trendOf } from './trend';

const StockPace = trendOf({ quantity: out.quantity })
  .extend({
    days_of_cover: out.maybeNumber.meta({
      description:
        'How long the stock that has not expired lasts at the recent pace. Null where nothing sold',
    }),
    awaited: z
      .array(z.object({ id: out.id, code: out.text, supplier_name: out.text, quantity: out.quantity }))
      .meta({ description: 'What each approved purchase order has still to bring' }),
  })
  .meta({ id: 'StockPace', description: 'Sold by itself or in combos, net of returns, in the base unit' });

async function paceOf({ db }: Context, product: Product): Promise<z.input<typeof StockPace>> {
  const sold = await db
    .selectFrom('stock_entries as e')
    .crossJoin('documents as d')
    .select(['e.date', sumOf(sql`-e.quantity`).as('amount')])
    .where('e.product_id', '=', product.id)
    .where('e.date', '>=', yearUpTo(today()).start)
    .where(IS_SOLD)
    .groupBy('e.date')
    .execute();
  const awaited = await db
    .selectFrom('purchase_progress as o')
    .innerJoin('documents as d', 'd.id', 'o.document_id')
    .select(['d.id', 'd.code', lookUp<string>('parties', 'name', 'd.party_id').as('supplier_name')])
    .select(sumOf('o.remaining_quantity').as('quantity'))
    .where((eb) => eb.and({ 'o.store_id': product.store_id, 'o.product_id': product.id }))
    .where(sql<SqlBool>`o.remaining_quantity > 0`)
    .groupBy(['d.id', 'd.code', 'd.party_id'])
    .orderBy('d.id')
    .execute();
  const trend = await loadTrend((days) => ({ quantity: sumIn(sold, days) }));
  const saleable = product.stock_quantity - product.expired_quantity;
  return { ...trend, awaited, days_of_cover: daysOfCover(saleable, trend.recent.quantity) };
}

export const productActivityRoute: Route = readRoute(
  {
    path: '/products/:id/activity',
    name: 'getProductActivity',
    summary:
      'How a product sells. `sales` needs `sales-list`; `pace`, which only goods have, `inventory-list`',
    permission: 'product-list',
    data: z
      .object({ sales: RecordSales.optional(), pace: StockPace.optional() })
      .meta({ id: 'ProductActivity' }),
  },
  async (context, { id, services }) => {
    const { actor } = context;
    const product = await products.load(context, id);
    const subject = { store_id: product.store_id, product_id: id };
    const seesPace = product.kind === 'goods' && can(actor, 'inventory-list');
    return services.database.scan(async (db) => ({
      sales: can(actor, 'sales-list') ? await recordSales({ actor, db }, subject) : undefined,
      pace: seesPace ? await paceOf({ actor, db }, product) : undefined,
    }));
  },
);
