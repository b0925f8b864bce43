import fc from 'fast-check';
import { expect, test } from '../testing';
import { expectAgreement } from '../testing/model/agreement';
import { COMMANDS } from '../testing/model/commands';
import { MAX_STEPS, openWorld } from '../testing/model/world';

const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 12);

const CANCELLABLE = [
  '/orders',
  '/receipt',
  '/warranty_refund',
  '/inventory-check-sheet',
  '/transfers',
  '/transfer-receipts',
  '/abilities',
  '/debt-adjustments',
];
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

const LAST = 59;
/** Cancels the newest document of the newest kind. */
const UNDO = { name: 'cancellation', input: { kind: LAST, document: LAST, refund: null, backdating: 0 } };
const RECEIVING = [
  { name: 'transfer', input: { lines: ofEachProduct(1_000), later: true, backdating: 0 } },
  { name: 'transferReceipt', input: { document: 0, percentMissing: 7, backdating: 0 } },
];
const some = (name: string) =>
  fc.sample(fc.record({ name: fc.constant(name), input: COMMANDS[name].input }), { seed, numRuns: 10 });

const step = fc.oneof(
  ...Object.entries(COMMANDS).map(([name, { weight, input }]) => ({
    weight,
    arbitrary: fc.record({ name: fc.constant(name), input }),
  })),
);
const story = fc.noBias(fc.array(step, { maxLength: MAX_STEPS, size: 'max' }));

test(
  'random documents and cancellations keep the books equal to the model',
  { timeout: 3_600_000 },
  async ({ admin }) => {
    const seen = new Set<unknown>();
    async function play(store, steps) {
      const world = await openWorld(admin, store);
      for (const { name, input } of [...FIRST_STEPS, ...steps]) {
        const isPosted = await COMMANDS[name].run(world, input);
        if (isPosted) seen.add(name).add(store);
        await expectAgreement(world);
        world.moveOn();
      }
      for (const path of world.cancelled) seen.add(path);
    }
    const agreesThroughout = fc.asyncProperty(fc.noBias(fc.constantFrom(...STORES)), story, play);
    await fc.assert(agreesThroughout, { seed, numRuns, includeErrorInReport: true });

    // The usual stories must reach every kind of store, document and cancellation.
    if (process.env.MODEL_SEED || process.env.MODEL_RUNS) return;
    // A rare command or cancellation that chance has passed over gets a short story of its own.
    for (const name of Object.keys(COMMANDS)) if (!seen.has(name)) await play(STORES[0], some(name));
    if (!seen.has('/transfer-receipts')) await play(STORES[0], [...RECEIVING, UNDO]);
    if (!seen.has('/debt-adjustments')) await play(STORES[0], [...some('agentAdjustment'), UNDO]);
    expect(
      [...STORES, ...Object.keys(COMMANDS), ...CANCELLABLE].filter((wanted) => !seen.has(wanted)),
    ).toEqual([]);
  },
);
