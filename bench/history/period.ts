import { addDays, type Day } from '../../domain/dates';
import { type Item, linesOfOrder, receive, type Sale, sell, type Shop } from '../trade';

export const PERIOD_DAYS = 20;
const ORDERS_A_DAY = 50;
export const LINES_A_PERIOD = PERIOD_DAYS * ORDERS_A_DAY * 5;
const CREDIT_DAYS = 5;
const DELIVERY_DAYS = 5;

function pay({ server }: Shop, date: Day, voucher: object): Promise<unknown> {
  return server.post('/abilities', { name: 'Thanh toán', payment_method: 'cash', date, ...voucher });
}

/** One can comes back damaged, and the agent gets a rebate. Gives what is left to pay. */
async function putRight({ server }: Shop, sale: Sale, date: Day): Promise<Sale> {
  const { id: order_id, agency_id } = sale;
  const details = [{ order_detail_id: sale.details[0]?.id, quantity: 1, restock: false }];
  const { id } = await server.post('/warranty_refund', { type: 'refund', order_id, details, date });
  const credit = await server.post<Sale>(`/warranty_refund/approve/${id}`);
  const rebate = await server.post<Sale>('/debt-adjustments', {
    agency_id,
    order_id,
    kind: 'price',
    value: -1_000,
    note: 'Chiết khấu',
    date,
  });
  return { ...sale, total: sale.total - credit.total + rebate.total };
}

async function countEmptyShelves({ server }: Shop, goods: Item[], date: Day): Promise<void> {
  const details = goods.map(({ product_id }) => ({ product_id, actual_quantity: 0 }));
  const { id } = await server.post('/inventory-check-sheet', { details, date });
  await server.post(`/inventory-check-sheet/approve/${id}`);
}

const ORDERS = Array.from({ length: ORDERS_A_DAY }, (_, nth) => nth);

/** Buys just what will be sold until the next delivery. */
async function buy(shop: Shop, date: Day): Promise<void> {
  const wanted = new Map<number, number>();
  for (const { product_id, quantity } of ORDERS.flatMap((nth) => linesOfOrder(shop, nth)))
    wanted.set(product_id, (wanted.get(product_id) ?? 0) + quantity * DELIVERY_DAYS);
  const goods = [...wanted].map(([product_id, quantity]) => ({ product_id, quantity }));
  const { total } = await receive(shop, goods, date);
  await pay(shop, date, { type: 'payment_voucher', supplier_id: shop.supplier, value: total });
}

async function tradeOn(shop: Shop, date: Day, day: number): Promise<Sale[]> {
  if (day % DELIVERY_DAYS === 0) await buy(shop, date);
  const sales = [];
  for (const nth of ORDERS) {
    const sale = await sell(shop, nth, { date });
    sales.push(nth === 0 ? await putRight(shop, sale, date) : sale);
  }
  await pay(shop, date, { type: 'payment_voucher', category: 'Xăng xe', value: 100_000 });
  if ((day + 1) % DELIVERY_DAYS === 0) await countEmptyShelves(shop, linesOfOrder(shop, 0), date);
  return sales;
}

/** The same trade each day. A settled period ends with no stock and no debt, so it can be repeated. */
export async function tradePeriod(shop: Shop, start: Day, end: 'settled' | 'open'): Promise<void> {
  const unpaid: Sale[] = [];
  for (let day = 0; day < PERIOD_DAYS; day++) {
    const date = addDays(start, day);
    unpaid.push(...(await tradeOn(shop, date, day)));
    const onCredit = end === 'settled' && day === PERIOD_DAYS - 1 ? 0 : CREDIT_DAYS * ORDERS_A_DAY;
    for (const { agency_id, total } of unpaid.splice(0, unpaid.length - onCredit))
      await pay(shop, date, { type: 'receipt_voucher', agency_id, value: total });
  }
}
