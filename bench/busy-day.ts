import { today } from '../domain/dates';
import { kept } from './kept';
import { count, report } from './report';
import { startSokho } from './servers';
import type { Engine } from './storage';
import { medians } from './timing';
import { openShop, receive, sell } from './trade';

// The long stores' agents pay within five days. Here nobody pays, and all the orders are of one day.

const [FEW, MANY] = [2_000, 20_000];
const PRODUCTS = 200;

function storeOf(engine: Engine, orders: number) {
  return kept(`unpaid-${orders}`, engine, async (storage) => {
    const shop = await openShop(await startSokho(storage), PRODUCTS);
    await receive(
      shop,
      shop.products.map((product_id) => ({ product_id, quantity: 100_000 })),
    );
    const day = today();
    for (let nth = 0; nth < orders; nth++) await sell(shop, nth, { date: day });
    return { agent: shop.agents[0], day };
  });
}

export async function busyDay(engine: Engine): Promise<void> {
  const [few, many] = [await storeOf(engine, FEW), await storeOf(engine, MANY)];
  const [one, other] = [await startSokho(few.storage), await startSokho(many.storage)];
  const flat = engine === 'sqlite' ? 1.5 : undefined;
  const lists: [name: string, path: string, most?: number][] = [
    ['Orders', '/orders?count_by=status', flat],
    ["An agent's orders", `/orders?agency_id=${many.agent}`, flat],
    ['Orders, drafts', '/orders?status=draft', flat],
    // These add up each order that they cover.
    ["The order screen's agents", '/common/get-agency-options'],
    ['Debt report, agents', '/agency/debt-report'],
    ['Orders, unpaid', '/orders?payment_status=0'],
    ["That day's orders", `/orders?date[startDate]=${few.day}`],
  ];
  console.log(`With ${count(MANY)} unpaid orders of one day:`);
  for (const [name, path, most] of lists) {
    const ms = await medians({ few: () => one.get(path), many: () => other.get(path) }, 40);
    report(name, ms.many, { name: `with ${count(FEW)}`, ms: ms.few }, most);
  }
}
