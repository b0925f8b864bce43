import fc from 'fast-check';
import { expect, test } from '../testing';
import { COMMANDS } from '../testing/model/commands';
import { expectAgreement, MAX_STEPS, openWorld } from '../testing/model/world';

const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 4);

const step = fc.oneof(
  ...Object.entries(COMMANDS).map(([name, { weight, input }]) => ({
    weight,
    arbitrary: fc.record({ name: fc.constant(name), input }),
  })),
);
const story = fc.noBias(fc.array(step, { maxLength: MAX_STEPS, size: 'max' }));

test.for([
  { kind: 'a company', is_company: 1, prices_include_vat: 0 },
  { kind: 'a company whose prices include VAT', is_company: 1, prices_include_vat: 1 },
  { kind: 'a household', is_company: 0, prices_include_vat: 0 },
])(
  'random documents keep the books of $kind equal to the model',
  { timeout: 1_200_000 },
  async ({ is_company, prices_include_vat }, { admin }) => {
    const seen = new Set<string>();
    const agreesThroughout = fc.asyncProperty(story, async (steps) => {
      const world = await openWorld(admin, { is_company, prices_include_vat });
      for (const { name, input } of steps) {
        const isPosted = await COMMANDS[name].run(world, input);
        seen.add(`${name} ${isPosted ? 'posted' : 'refused'}`);
        await expectAgreement(world);
        world.moveOn();
      }
      expect(await world.shop.verify()).toEqual({ ok: true, problems: [] });
    });
    // Each kind of store gets stories of its own.
    await fc.assert(agreesThroughout, {
      seed: seed * 3 + is_company + prices_include_vat,
      numRuns,
      includeErrorInReport: true,
    });

    expect([...seen]).toEqual(expect.arrayContaining(['sale posted', 'sale refused', 'cancellation posted']));
  },
);
