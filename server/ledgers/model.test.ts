import fc from 'fast-check';
import { expect, test } from '../testing';
import { waitOutMidnight } from '../testing/midnight';
import { expectAgreement } from '../testing/model/agreement';
import { COMMANDS } from '../testing/model/commands';
import { MAX_STEPS, openWorld } from '../testing/model/world';
import { sumNow } from '../testing/sums';

const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 12);

/** Each path at which documents are cancelled, with a command that makes one. */
const CANCELLABLE = {
  '/orders': 'counterSale',
  '/receipt': 'stockIn',
  '/landed-costs': 'landedCost',
  '/warranty_refund': 'looseReturn',
  '/inventory-check-sheet': 'count',
  '/transfers': 'transfer',
  '/transfer-receipts': 'transferReceipt',
  '/abilities': 'income',
  '/container-moves': 'containerMove',
  '/debt-adjustments': 'agentAdjustment',
};
const STORES = [
  { is_company: 1, prices_include_vat: 0 },
  { is_company: 1, prices_include_vat: 1 },
  { is_company: 0, prices_include_vat: 0 },
];

const ofEachProduct = (quantity: number) =>
  [0, 1, 2].map((product) => ({ product, quantity, price: 10_001, vat: 10, inCartons: false }));

// With empty shelves in either store, and no order or back-order, most of a short story would be refusals.
const FIRST_STEPS = [
  { name: 'stockIn', input: { supplier: 0, lines: ofEachProduct(14_345), paid: null, backdating: 3 } },
  { name: 'transfer', input: { lines: ofEachProduct(2_000), backdating: 3 } },
  {
    name: 'sale',
    input: {
      agent: 1,
      lines: ofEachProduct(2_000),
      percentOff: 3,
      delivered: [100, 50, 0],
      payment: null,
      backdating: 3,
    },
  },
];

const stepOf = (name: string) => fc.record({ name: fc.constant(name), input: COMMANDS[name].input });
const step = fc.oneof(
  ...Object.entries(COMMANDS).map(([name, { weight }]) => ({ weight, arbitrary: stepOf(name) })),
);
const story = fc.noBias(fc.array(step, { maxLength: MAX_STEPS, size: 'max' }));

const LAST = 59;
/** Cancels the newest document of the newest kind. */
const UNDO = { name: 'cancellation', input: { kind: LAST, document: LAST, refund: null, backdating: 0 } };
const SEND = { name: 'transfer', input: { lines: ofEachProduct(1_000), later: true, backdating: 0 } };
/** What must come first, for a command that rests on more than the first steps. */
const LEADS_TO = { lateCount: ['count'], answer: ['answer', 'count', 'counterSale'], backOrder: ['sale'] };
const MOST_TRIES = 40;

/** A short story that is likely to reach a command or a cancellation. */
function storyFor(wanted: string, attempt: number) {
  const name = CANCELLABLE[wanted] ?? wanted;
  const turn = fc.tuple(...[...(LEADS_TO[name] ?? []), name].map(stepOf));
  const turns = fc.sample(fc.noBias(turn), { seed: seed + attempt, numRuns: 4 });
  return [SEND, ...turns.flatMap((steps) => (wanted in CANCELLABLE ? [...steps, UNDO] : steps))];
}

test(
  'random documents and cancellations keep the books equal to the model',
  { timeout: 3_600_000 },
  async ({ app, admin }) => {
    const seen = new Set<unknown>();
    async function play(store, steps) {
      await waitOutMidnight(30);
      const world = await openWorld(admin, store);
      for (const [index, { name, input }] of [...FIRST_STEPS, ...steps].entries()) {
        const isPosted = await COMMANDS[name].run(world, input);
        if (isPosted) seen.add(name).add(store);
        if (index % 8 === 7) await sumNow(app);
        await expectAgreement(world);
        world.moveOn();
      }
      for (const path of world.cancelled) seen.add(path);
    }
    const agreesThroughout = fc.asyncProperty(fc.noBias(fc.constantFrom(...STORES)), story, play);
    await fc.assert(agreesThroughout, { seed, numRuns, includeErrorInReport: true });

    // Every kind of store, document and cancellation is reached. What chance has passed over gets stories of its own.
    for (const store of STORES) if (!seen.has(store)) await play(store, storyFor('sale', 0));
    const wanted = [...Object.keys(CANCELLABLE), ...Object.keys(COMMANDS)];
    for (const one of wanted)
      for (let attempt = 0; attempt < MOST_TRIES && !seen.has(one); attempt++)
        await play(STORES[0], storyFor(one, attempt));
    expect(wanted.filter((one) => !seen.has(one))).toEqual([]);
  },
);
