import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addDays, today } from '../../domain/dates';
import type { Client } from '../client';
import type { Store } from '../history/store';
import { kept } from '../kept';
import { verify } from '../long-work';
import { megabytesOf } from '../memory';
import { count, print, report, reportMemory } from '../report';
import { startSokho } from '../servers';
import type { Engine } from '../storage';
import { medians, timeOf } from '../timing';
import { buildReleased, buildReleasedStore, RELEASED } from './build';

const LINES = Number(process.env.BENCH_LINES ?? 1_000_000);

function wholeHistory({ supplier, lines }: Store): Record<string, string> {
  // The store has 250 lines a day.
  const nearly = `date[startDate]=${addDays(today(), 40 - lines / 250)}&date[endDate]=${addDays(today(), -40)}`;
  const bought = `/receipt/lines-by-supplier?supplier_id=${supplier}`;
  const allTime = {
    'Orders, by a code': '/orders?keyword=dh000123',
    'Orders, by a word of every agent': '/orders?keyword=dai+ly',
    'Orders, by a name with a digit': '/orders?keyword=dai+ly+7',
    'Products by order, common words': '/orders/find-inventory?name=nuoc+ngot',
    'Products by order, one product': '/orders/find-inventory?name=xanh+133',
    'Sales report': '/sales-report?page=1',
    'Sales report, by a code': '/sales-report?keyword=dh000123',
    'Sales report, by a name with a digit': '/sales-report?keyword=dai+ly+7',
    ...Object.fromEntries(
      ['product', 'agent', 'sales', 'day'].map((group) => [
        `Sales by ${group}`,
        `/sales-report/groups?group_by=${group}`,
      ]),
    ),
    'Cash ledger': '/abilities/ledger?page=1',
    'Cash ledger, by a code': '/abilities/ledger?keyword=pt000123',
    'In-out-balance': '/inventory/in-out-balance?page=1',
    "A supplier's lines": bought,
    "A supplier's lines, by words": `${bought}&product_name=nuoc+ngot`,
  };
  return Object.fromEntries(
    Object.entries(allTime).flatMap(([name, path]) => [
      [name, path],
      [`${name}, nearly`, `${path}&${nearly}`],
    ]),
  );
}

/** The places where today's reply lacks what the release answered. It may have more fields. */
function departures(released: unknown, present: unknown, place = 'reply'): string[] {
  if (typeof released !== 'object' || typeof present !== 'object' || !released || !present)
    return released === present
      ? []
      : [`${place} was ${JSON.stringify(released)} and is ${JSON.stringify(present)}`];
  const fields = [...Object.keys(released), ...(Array.isArray(released) ? ['length'] : [])];
  return fields.flatMap((field) =>
    departures(Reflect.get(released, field), Reflect.get(present, field), `${place}.${field}`),
  );
}

/** The released server and today's, each on a copy of one long store that the released one made. */
async function openBoth(engine: Engine) {
  const folder = buildReleased();
  const copy = () =>
    kept(`${RELEASED}-${LINES}`, engine, async (storage) =>
      buildReleasedStore(folder, engine, storage, LINES),
    );
  const [store, other] = [await copy(), await copy()];
  const released = await startSokho(other.storage, pathToFileURL(join(folder, 'dist/server/main.js')).href);
  const start = performance.now();
  const present = await startSokho(store.storage);
  print(
    `Upgrading ${count(LINES)} lines, and starting`,
    `${((performance.now() - start) / 1_000).toFixed(1).padStart(8)} s`,
  );
  return { store, released, present };
}

const targetOf = (engine: Engine, ratio: number): number | undefined =>
  engine === 'sqlite' ? ratio : undefined;

async function longReports(engine: Engine): Promise<void> {
  const { store, released, present } = await openBoth(engine);
  for (const [name, path] of Object.entries(wholeHistory(store))) {
    const replies = new Map<Client, unknown>();
    const ask = async (client: Client) =>
      replies.set(client, JSON.parse(Buffer.from(await client.download(path)).toString()));
    const { before } = await medians({ before: () => ask(released) }, 1);
    const { now } = await medians({ now: () => ask(present) }, 9);
    report(name, now, { name: RELEASED, ms: before }, targetOf(engine, 0.1));
    const [departure] = departures(replies.get(released), replies.get(present));
    if (departure) throw new Error(`${path}: ${departure}`);
  }
}

async function longVerify(engine: Engine): Promise<void> {
  const { store, released, present } = await openBoth(engine);
  const before = await timeOf(() => verify(released));
  // Started afresh, so that its memory is not the upgrade's.
  await present.stop();
  const server = await startSokho(store.storage);
  report(
    'Verify',
    await timeOf(() => verify(server)),
    { name: RELEASED, ms: before },
    targetOf(engine, 0.33),
  );
  reportMemory('Memory, at most', megabytesOf(server.pid, 'peak'), targetOf(engine, 300));
}

export const AGAINST_THE_RELEASE = { 'released-reports': longReports, 'released-verify': longVerify };
