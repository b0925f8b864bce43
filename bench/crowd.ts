import { openBusiness, ownerOf } from './businesses';
import { openStore, type Store } from './history/store';
import { print } from './report';
import { startSokho } from './servers';
import { emptyStorage, type Engine } from './storage';
import { timeOf } from './timing';
import { cycle, openShop, receive, sell, type Shop } from './trade';

const CLIENTS = 32;
const SALES_A_TURN = 320;
const TURNS = 3;
const BUSINESSES = 8;
const PRODUCTS = 50;

/** A client for each shop. Any refusal or failure ends the bench. */
function sellAtOnce(shops: Shop[]): Promise<unknown> {
  let sold = 0;
  return Promise.all(
    shops.map(async (shop) => {
      while (sold < SALES_A_TURN) await sell(shop, sold++);
    }),
  );
}

/** The clients are spread over the shops, and the lone one sells in the first. */
async function compare(measure: string, shops: Shop[], least?: number): Promise<void> {
  const clients = Array.from({ length: CLIENTS }, (_, nth) => cycle(shops, nth));
  for (let turn = 0; turn < TURNS; turn++) await sellAtOnce(clients);
  let [aloneMs, togetherMs] = [0, 0];
  for (let turn = 0; turn < TURNS; turn++) {
    aloneMs += await timeOf(() => sellAtOnce(clients.slice(0, 1)));
    togetherMs += await timeOf(() => sellAtOnce(clients));
  }
  const aSecond = (ms: number): string => ((TURNS * SALES_A_TURN * 1_000) / ms).toFixed(0);
  const ratio = aloneMs / togetherMs;
  print(
    `${measure}, no error`,
    `${aSecond(togetherMs).padStart(8)} /s  ${ratio.toFixed(2).padStart(5)}× one client (${aSecond(aloneMs)} /s)`,
    least === undefined ? undefined : { is: `at least ${least}×`, met: ratio >= least },
  );
}

export async function crowd(store: Store, hasTargets: boolean): Promise<void> {
  await compare(`${CLIENTS} clients in one store`, [await openStore(store)], hasTargets ? 1 : undefined);
}

/** Each business has clients on both processes, so its lock is fought over in the database. */
export async function businesses(engine: Engine): Promise<void> {
  if (engine !== 'postgres') return;
  const storage = await emptyStorage(engine);
  const [one, other] = [await startSokho(storage), await startSokho(storage)];
  const shops: Shop[] = [];
  for (let nth = 0; nth < BUSINESSES; nth++) {
    const name = `business${nth}`;
    const shop = await openShop(await openBusiness(one, name), PRODUCTS);
    await receive(
      shop,
      shop.products.map((product_id) => ({ product_id, quantity: 100_000 })),
    );
    shops.push(shop, { ...shop, server: await ownerOf(other, name) });
  }
  await compare(`${CLIENTS} clients in ${BUSINESSES} businesses, 2 processes`, shops, 1.5);
}
