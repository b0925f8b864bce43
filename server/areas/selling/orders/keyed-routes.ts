import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { formatQuantity } from '../../../../domain/quantity';
import { holdersOf } from '../../../http/access';
import { Id, Ids } from '../../../http/fields';
import { type Route, writeRoute } from '../../../http/route';
import { found, invalid } from '../../../messages/refusals';
import { removeLines, saveOrder } from './draft';
import { Order, OrderLineInput, OrderSave } from './schema';

// Another spelling of `orders/upsert`, with the lines as a map keyed by product id.

const KeyedOrder = OrderSave.omit({ details: true }).extend({
  agency: Id.optional(),
  products: z
    .record(z.string().regex(/^\d{1,15}$/), OrderLineInput.omit({ product_id: true, code: true }))
    .optional(),
});

function asOrderSave({ agency, products, ...order }: z.output<typeof KeyedOrder>): OrderSave {
  const details =
    products && Object.entries(products).map(([id, line]) => ({ ...line, product_id: Number(id) }));
  if (details?.length === 0) throw invalid('products', 'min_items', { min: 1 });
  if (details && details.length > LIMITS.lines)
    throw invalid('products', 'max_items', { max: formatQuantity(LIMITS.lines) });
  return { ...order, agency_id: agency ?? order.agency_id, details };
}

export const keyedOrderRoutes: Route[] = [
  writeRoute(
    {
      method: 'POST',
      path: '/order/create',
      name: 'createOrderByProduct',
      summary: 'Create a draft from a map of products',
      ...holdersOf('order-create'),
      body: KeyedOrder.omit({ id: true, version: true }),
      data: Order,
    },
    (context, { body }) => saveOrder(context, asOrderSave(body)),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/order/update',
      name: 'updateOrderByProduct',
      summary: 'Change a draft from a map of products',
      ...holdersOf('order-update'),
      body: KeyedOrder.extend({ id: Id }),
      data: Order,
    },
    (context, { body }) => saveOrder(context, asOrderSave(body)),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/order/remove-details',
      name: 'removeOrderLines',
      summary: 'Take lines off one draft',
      ...holdersOf('order-update'),
      body: Ids,
      data: Order,
    },
    async (context, { body }) => {
      const line = await context.db
        .selectFrom('document_lines')
        .select('document_id')
        .where('id', 'in', body.ids)
        .executeTakeFirst();
      return removeLines(context, found(line).document_id, body.ids);
    },
  ),
];
