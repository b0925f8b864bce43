import fc from 'fast-check';
import { sum } from '../../../domain/arithmetic';
import { expect, ok, receiptBody, test } from '../../testing';
import { counterOf } from '../../testing/counter';
import { countsOf, returnsOf } from '../../testing/documents';
import { lot, lotsOf } from '../../testing/lots';
import { expectVerdict } from '../../testing/model/world';

// A shelf of single cans, each with its lot, on which the rules are followed by hand.

/** In the order of leaving, with their days to expiry. `-` is the unnamed lot, and only X has expired. */
const DAYS = { '-': null, X: -2, A: 0, B: 9, C: 40 };
const NAMES = Object.keys(DAYS);
const GOOD = NAMES.filter((name) => name !== 'X');
const fieldsOf = (name: string | null) => (name && name !== '-' ? lot(name, DAYS[name]) : {});

type Shelf = Record<string, number>;

/** The lot of each can that leaves, or undefined if they are not all there. */
function pick(shelf: Shelf, from: string[], wanted: number, { short = false } = {}): string[] | undefined {
  const cans = from.flatMap((name) => Array(Math.max(shelf[name], 0)).fill(name));
  if (short) return [...cans, ...Array(wanted).fill('-')].slice(0, wanted);
  return wanted <= Math.min(cans.length, sum(Object.values(shelf))) ? cans.slice(0, wanted) : undefined;
}

/** A can that comes in while the unnamed lot is below 0 fills that first, good cans before expired ones. */
function shelve(shelf: Shelf, cans: string[]): void {
  for (const name of [...GOOD, 'X'])
    for (const can of cans) if (can === name) shelf[shelf['-'] < 0 ? '-' : can]++;
}

const step = fc.record({
  act: fc.constantFrom(
    'buy',
    'buy',
    'buy',
    'sell',
    'sell',
    'till',
    'writeOff',
    'return',
    'cancel',
    'count',
    'split',
  ),
  quantity: fc.integer({ min: 1, max: 6 }),
  name: fc.constantFrom(...NAMES),
  chooses: fc.constantFrom(true, false, false),
});

test('random trade keeps each lot equal to a shelf of single cans', async ({ shop }) => {
  const [counts, seen] = [countsOf(shop.api), new Set<string>()];
  async function play(steps) {
    const milk = await shop.addProduct({ tracks_lots: 1, cost_price: 1_000 });
    const shelf: Shelf = Object.fromEntries(NAMES.map((name) => [name, 0]));
    const sales = [];
    for (const { act, quantity, name, chooses } of steps) {
      const chosen = chooses && name !== '-' ? name : null;
      const among = (names: string[]) => names.filter((one) => one === (chosen ?? one));
      const line = [milk, quantity, 1_000, fieldsOf(act === 'buy' ? name : chosen)];
      const sale = sales.at(-1);
      let left: string[] | undefined = [];

      if (act === 'buy') {
        await shop.buy(shop.supplier, [line]);
        shelve(shelf, Array(quantity).fill(name));
      } else if (act === 'sell') {
        left = pick(shelf, among(GOOD), quantity);
        const order = await shop.draftOrder(shop.walkIn, [line]);
        if (expectVerdict(await shop.api.post(`/orders/approve/${order.id}`), Boolean(left)))
          sales.push({ order: await shop.order(order), cans: [...left] });
      } else if (act === 'till') {
        left = pick(shelf, GOOD, quantity, { short: true });
        sales.push({ order: await counterOf(shop.api).sell([[milk, quantity]]), cans: [...left] });
      } else if (act === 'writeOff') {
        left = pick(shelf, among(NAMES), quantity);
        const body = receiptBody(null, [line], { receipt_type: 1, reason: 'internal' });
        const { id } = await ok(shop.api.post('/receipt/manual-create', body));
        expectVerdict(await shop.api.post(`/receipt/approve/${id}`), Boolean(left));
      } else if (act === 'return' && sale?.cans.length) {
        const namedFirst = [
          ...sale.cans.filter((can) => can !== '-'),
          ...sale.cans.filter((can) => can === '-'),
        ];
        const back = namedFirst.splice(0, quantity);
        await returnsOf(shop.api).post(sale.order, [[0, back.length]]);
        Object.assign(sale, { cans: namedFirst, isReturned: true });
        shelve(shelf, back);
      } else if (act === 'cancel' && sale && !sale.isReturned) {
        await shop.cancelOrder(sales.pop().order);
        shelve(shelf, sale.cans);
      } else if (act === 'count') {
        const surplus = quantity - sum(Object.values(shelf));
        await counts.post([[milk, quantity]]);
        if (surplus > 0) shelve(shelf, Array(surplus).fill('-'));
        else left = pick(shelf, NAMES, -surplus);
      } else if (act === 'split') {
        const found = { ...shelf, '-': 0, B: quantity };
        await counts.post(NAMES.map((one) => [milk, found[one], undefined, fieldsOf(one)]));
        Object.assign(shelf, found);
      } else continue;

      for (const can of left ?? []) shelf[can]--;
      seen.add(left ? act : 'refusal');
      if (shelf['-'] < 0) seen.add('deficit');
      expect(await lotsOf(shop, milk)).toEqual(
        Object.fromEntries(Object.entries(shelf).filter(([, held]) => held)),
      );
    }
  }
  const story = fc.noBias(fc.array(step, { minLength: 1, maxLength: 50, size: 'max' }));
  await fc.assert(fc.asyncProperty(story, play), {
    seed: Number(process.env.MODEL_SEED ?? 1),
    numRuns: Number(process.env.MODEL_RUNS ?? 6),
    includeErrorInReport: true,
  });
  expect([...seen].toSorted().join(' ')).toBe(
    'buy cancel count deficit refusal return sell split till writeOff',
  );
}, 600_000);
