import { z } from 'zod';
import { today } from '../../../../domain/dates';
import { discountPercent } from '../../../../domain/money';
import { PROMOTION_KINDS } from '../../../../domain/price-rules';
import { createOrUpdate, demandSave } from '../../../http/access';
import type { Context } from '../../../http/context';
import { DayText, IdList } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { Named, out } from '../../../http/replies';
import { readContext, readRoute, type Route } from '../../../http/route';
import { chosenStore, peekAtStore, refuseOthersStore } from '../../../http/scope';
import { checkDate, checkIsDraft } from '../../../documents';
import { loadPriceRules, requireParty } from '../../catalogue';
import { composeOrder } from './draft';
import { declinedOn, orders } from './queries';
import { changesBetween } from './repricing';
import { OrderQuote, OrderSave } from './schema';

async function quoteOrder(context: Context, input: OrderSave): Promise<z.input<typeof OrderQuote>> {
  demandSave(context.actor, 'order', input.id);
  const current = input.id === undefined ? undefined : await orders.load(context, input.id);
  refuseOthersStore(context.actor, input);
  if (current) checkIsDraft(current, input.version);
  const store = await peekAtStore(context, current?.store_id ?? input.store_id);
  if (input.date) checkDate([store], input.date);
  const { lines, party_id, ...order } = await composeOrder(context, store, input, current, current?.details);
  return {
    ...order,
    store_id: store.id,
    agency_id: party_id,
    declined_promotion_ids: declinedOn(order),
    details: lines.map((line) => ({
      ...line,
      lots: [],
      inventory_name: line.name,
      discount: line.is_gift ? 0 : discountPercent(line.reference_price, line.unit_price),
    })),
    changes: current && !input.details ? changesBetween(current.details, lines) : [],
  };
}

const RulesQuery = z.object({
  store_id: IdFilter,
  agency_id: IdFilter,
  order_id: IdFilter.meta({ description: 'The draft being edited, for its VAT and its assigned prices' }),
  date: DayText.optional(),
  ids: IdList.optional().meta({ description: 'The products, separated by commas' }),
});

const PriceRules = z
  .object({
    includes_vat: z.boolean(),
    list: Named.extend({ percent_off: out.quantity.nullable() }).nullable(),
    promotions: z.array(
      Named.extend({
        kind: z.enum(PROMOTION_KINDS),
        per_quantity: out.quantity.optional(),
        gift_product_id: out.id.optional(),
        gift_name: out.text.optional(),
        gift_unit: out.text.optional(),
        gift_quantity: out.quantity.optional(),
        min_quantity: out.quantity.optional(),
        percent: out.quantity.nullish(),
        min_amount: out.money.optional(),
        amount: out.money.nullish(),
        includes_vat: z.boolean().optional(),
      }),
    ),
    products: z.array(
      z.object({
        id: out.id,
        vat: out.count,
        units: z.array(
          z.object({
            name: out.text,
            factor: out.quantity,
            list_price: out.money,
            assigned_price: out.money.nullable(),
          }),
        ),
        rows: z
          .array(z.object({ unit: out.maybeText, min_quantity: out.quantity, price: out.money }))
          .readonly(),
        promotion_ids: z.array(out.id).readonly(),
      }),
    ),
  })
  .meta({ id: 'PriceRules' });

async function rulesFor(
  context: Context,
  query: z.output<typeof RulesQuery>,
): Promise<z.input<typeof PriceRules>> {
  const { db, actor } = context;
  const { agency_id = null, order_id, date = today(), ids = [] } = query;
  const store_id = chosenStore(actor, query.store_id);
  const order = order_id === undefined ? undefined : await orders.load(context, order_id);
  if (agency_id !== null) await requireParty(context, 'agent', store_id, agency_id);

  const products = db
    .selectFrom('products')
    .select(['id', 'store_id'])
    .where('id', 'in', [0, ...ids]);
  const wanted = (await products.execute())
    .filter((product) => product.store_id === store_id)
    .map(({ id }) => ({
      product_id: id,
      seller_id: actor.isSalesStaff
        ? actor.id
        : (order?.details.find((line) => line.product_id === id && !line.is_gift)?.seller_id ?? null),
    }));
  const sale = { store_id, agency_id, date, prices_include_vat: order?.prices_include_vat };
  const rules = await loadPriceRules(db, sale, wanted);
  const priced = [...rules.products.values()];
  const promotions = rules.promotions.filter(
    ({ id, kind }) => kind === 'order' || priced.some((product) => product.promotion_ids.includes(id)),
  );
  return { ...rules, promotions, products: priced };
}

const sellers = { permission: createOrUpdate('order'), salesStaff: true };
const Quoted = z.object({ data: OrderQuote });

export const quoteRoutes: Route[] = [
  {
    method: 'POST',
    path: '/orders/quote',
    name: 'quoteOrder',
    summary: 'What `orders/upsert` would make of this body. Nothing is saved',
    access: sellers,
    body: OrderSave.omit({ empties: true }),
    response: Quoted,
    handle: async ({ services, body }, actor) =>
      Quoted.parse({ data: await quoteOrder(readContext(services, actor), body as OrderSave) }),
  },
  readRoute(
    {
      path: '/orders/price-rules',
      name: 'getPriceRules',
      summary: 'The list and the promotions that price these products for one agent on one day',
      ...sellers,
      query: RulesQuery,
      data: PriceRules,
    },
    (context, { query }) => rulesFor(context, query),
  ),
];
