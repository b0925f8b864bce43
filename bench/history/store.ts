import { sql } from 'kysely';
import { addDays, today } from '../../domain/dates';
import type { Database } from '../../server/db/types';
import { readSettings } from '../../server/runtime/settings';
import { openStorage } from '../../server/runtime/storage';
import { type Sokho, startSokho } from '../servers';
import type { Engine, Storage } from '../storage';
import { openShop, receive, type Shop } from '../trade';
import { LINES_A_PERIOD, PERIOD_DAYS, tradePeriod } from './period';
import { backdate, repeatPeriod } from './repeat';

const PRODUCTS = 200;

/** A store with years of trade behind it. Its server is stopped. */
export interface Store extends Omit<Shop, 'server'> {
  lines: number;
  storage: Storage;
}

export type OpenStore = Store & { server: Sokho };

export async function openStore(store: Store): Promise<OpenStore> {
  return { ...store, server: await startSokho(store.storage) };
}

async function direct(storage: Storage, work: (database: Database) => Promise<unknown>): Promise<void> {
  const database = await openStorage(readSettings({ ...storage }));
  await work(database).finally(() => database.close());
}

/** Ends today, with five days of orders unpaid and plenty in stock. */
export async function buildStore(engine: Engine, storage: Storage, lines: number): Promise<Store> {
  const periods = lines / LINES_A_PERIOD;
  const startOf = (period: number): string => addDays(today(), 1 - (periods - period) * PERIOD_DAYS);

  const server = await startSokho(storage);
  const store = { ...(await openShop(server, PRODUCTS)), lines, storage };
  await tradePeriod(store, startOf(0), 'settled');
  await server.stop();
  await direct(storage, async (database) => {
    await database.write(async (db) => {
      await backdate(db);
      await repeatPeriod(db, engine, periods - 1);
    });
    // Over the years, autovacuum would have.
    if (engine === 'postgres') await sql`vacuum analyze`.execute(database.reader);
  });

  const shop = await openStore(store);
  await tradePeriod(shop, startOf(periods - 1), 'open');
  await receive(
    shop,
    shop.products.map((product_id) => ({ product_id, quantity: 100_000 })),
  );
  await shop.server.stop();
  await direct(storage, (database) => database.write(backdate));
  return store;
}
