import { z } from 'zod';
import { HABIT_ORDERS, usualBasket } from '../../../../domain/ordering-habits';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';

const UsualBasket = z
  .object({
    store_id: out.id,
    agency_id: out.id,
    details: z.array(
      z.object({
        product_id: out.id,
        inventory_name: out.text,
        unit: out.text,
        factor: out.quantity,
        quantity: out.quantity,
      }),
    ),
  })
  .meta({ id: 'UsualBasket' });

export const usualBasketRoute: Route = readRoute(
  {
    path: '/agency/:id/usual-basket',
    name: 'getAgencyBasket',
    summary: `What is on at least half of an agent's last ${HABIT_ORDERS} approved orders, without gifts`,
    permission: 'order-list',
    salesStaff: true,
    data: UsualBasket,
  },
  async ({ db, actor }, { id }) => {
    const { store_id } = found(
      await db
        .selectFrom('parties')
        .select('store_id')
        .where((eb) => eb.and({ id, kind: 'agent' }))
        .where(inScope(actor, 'store_id'))
        .executeTakeFirst(),
    );
    const latest = db
      .selectFrom('documents')
      .select(['id', 'listed_on'])
      .where((eb) => eb.and({ party_id: id, kind: 'order', status: 'approved' }))
      .orderBy('listed_on', 'desc')
      .orderBy('id', 'desc')
      .limit(HABIT_ORDERS);
    const lines = await db
      .selectFrom(latest.as('d'))
      .innerJoin('document_lines as l', 'l.document_id', 'd.id')
      .select([
        'l.document_id',
        'l.product_id',
        'l.name as inventory_name',
        'l.unit',
        'l.factor',
        'l.quantity',
      ])
      .where('l.is_gift', '=', 0)
      .orderBy('d.listed_on', 'desc')
      .orderBy('d.id', 'desc')
      .orderBy('l.position')
      .execute();
    return { store_id, agency_id: id, details: usualBasket(lines) };
  },
);
