import fc from 'fast-check';
import { CARTON } from '../documents';
import type { Line } from '../shop';
import type { Priced } from './amounts';
import type { World } from './world';

/** A command does one thing to the app and to the model, and says whether it was posted. */
export function command<Input>(
  weight: number,
  fields: { [Key in keyof Input]: fc.Arbitrary<Input[Key]> },
  run: (world: World, input: Input) => Promise<boolean>,
) {
  return { weight, input: fc.record(fields), run };
}

/** Any whole number stands for one of the items, so an input suits whatever the world holds by then. */
export const choice = fc.noBias(fc.nat(59));
export const chosen = <Item>(items: Item[], index: number): Item => items[index % items.length];
export const sometimes = <Value>(value: fc.Arbitrary<Value>, otherwise: Value) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(otherwise) }, { weight: 1, arbitrary: value });

export const backdating = sometimes(fc.nat(6), 0);
export const rate = fc.constantFrom(10, 8, 5, 0, -1, -2);
export const amount = fc.noBias(fc.integer({ min: 1, max: 250_000 }));
/** The two defaults, by their kinds, and two more of the store's funds. */
export const FUNDS = ['cash', 'banking', 'till', 'account'] as const;
export const fund = fc.constantFrom(...FUNDS);
export const payment = fc.record({ value: amount, fund });

export const linesUpTo = (units: number) =>
  fc.array(
    fc.record({
      product: choice,
      quantity: sometimes(fc.integer({ min: 1, max: units * 1_000 }), null).chain((odd) =>
        odd === null ? fc.integer({ min: 1, max: units }).map((whole) => whole * 1_000) : fc.constant(odd),
      ),
      price: fc.noBias(fc.nat(99_999)),
      vat: rate,
      inCartons: fc.integer({ min: 0, max: 9 }).map((roll) => roll === 5),
    }),
    { minLength: 1, maxLength: 3 },
  );

type AnyLine = Priced & { inCartons: boolean };

export const inCans = (line: AnyLine) => line.quantity * (line.inCartons ? CARTON.factor : 1);
export const asSent = (id: number, { quantity, price, vat, inCartons }: AnyLine, more?: object): Line => [
  { id },
  quantity / 1_000,
  price,
  { vat, unit: inCartons ? CARTON.name : 'Lon', ...more },
];
