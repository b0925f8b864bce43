import fc from 'fast-check';
import { ok } from '../api';
import { CARTON } from '../documents';
import { ratio, subTotalOf, total } from './amounts';
import type { OrderLine } from './books';
import { choice, chosen, command, inCans, sometimes } from './inputs';
import type { World } from './world';

// Price lists and promotions, by docs/prices.md. Quantities are in thousandths of a can, however the app counts.

const CAN_PRICE = 10_000;

interface Dated {
  id: number;
  ends_on: string | null;
}

export interface PriceList extends Dated {
  percent_off: number | null;
  rows: { product: number; inCartons: boolean; from: number; price: number }[];
}

export interface Promotion extends Dated {
  kind: string;
  product: number;
  gift: number;
  cans: number;
  percent: number;
  min_amount: number;
  amount: number | null;
}

export type Asked = OrderLine & { product: number; isTyped: boolean };

const isOn = ({ ends_on }: Dated, date: string) => ends_on === null || date <= ends_on;
const lasting = sometimes(fc.nat(3), null);
const endOf = (world: World, days: number | null) => (days === null ? null : world.day(-days));
const perCan = ({ books }: World, product: number) => books.measureOf(product).perCan;

/** Each product that has rows has one for the can and one for the carton at each of its breaks. */
export const priceList = command(
  2,
  {
    agent: choice,
    percent_off: fc.constantFrom(null, 5, 12),
    lasting,
    goods: choice,
    breaks: fc.uniqueArray(fc.record({ cans: fc.nat(5), price: fc.integer({ min: 5_000, max: 9_999 }) }), {
      selector: ({ cans }) => cans,
      maxLength: 3,
    }),
  },
  async (world, { percent_off, ...input }) => {
    const [product, ends_on] = [chosen(world.goods, input.goods), endOf(world, input.lasting)];
    const rows = input.breaks.flatMap(({ cans, price }) => [
      { product, inCartons: false, from: cans * 1_000, price },
      { product, inCartons: true, from: cans * 1_000, price: price * 23 },
    ]);
    const sent = rows.map(({ inCartons, from, price }) => ({
      product_id: product,
      unit: inCartons ? CARTON.name : 'Lon',
      min_quantity: (from / 1_000) * perCan(world, product),
      price,
    }));
    const name = `Bảng ${world.rules.listCount++}`;
    const { id } = await ok(world.shop.api.post('/price-lists', { name, percent_off, ends_on, rows: sent }));
    const agent = chosen(world.agents, input.agent);
    await ok(world.shop.api.post('/agency/upsert', { id: agent.id, price_list_id: id }));
    world.rules.lists.set(agent.id, { id, percent_off, ends_on, rows });
    return true;
  },
);

export const promotion = command(
  3,
  {
    kind: fc.constantFrom('gift', 'percent', 'order'),
    goods: choice,
    gift: choice,
    cans: fc.integer({ min: 2, max: 4 }),
    percent: fc.integer({ min: 1, max: 30 }),
    amount: fc.constantFrom(null, 3_000),
    lasting,
  },
  async (world, { kind, cans, percent, amount, ...input }) => {
    const [product, gift] = [chosen(world.goods, input.goods), chosen(world.goods, input.gift)];
    const terms = { kind, ends_on: endOf(world, input.lasting), min_amount: cans * 9_000 };
    const { id } = await ok(
      world.shop.api.post('/promotions', {
        ...terms,
        ...(kind === 'order' && amount ? { amount } : { percent }),
        name: 'Khuyến mãi',
        product_ids: [product],
        per_quantity: cans * perCan(world, product),
        min_quantity: cans * perCan(world, product),
        gift_product_id: gift,
        gift_quantity: perCan(world, gift),
      }),
    );
    world.rules.promotions.push({ ...terms, id, product, gift, cans, percent, amount });
    return true;
  },
);

/** The lines at their prices, then their gifts, and the discount that they earn. */
export function priced(world: World, agent: number, date: string, asked: Asked[]) {
  const own = world.rules.lists.get(agent);
  const list = own && isOn(own, date) ? own : undefined;
  const running = (kind: string) =>
    world.rules.promotions.filter((some) => some.kind === kind && isOn(some, date));
  const cansOf = (product: number) => total(asked, (line) => (line.product === product ? inCans(line) : 0));

  const lines: OrderLine[] = asked.map((line) => {
    const { product, inCartons } = line;
    if (line.isTyped) return line;
    const [row] = (list?.rows ?? [])
      .filter(
        (some) => some.product === product && some.inCartons === inCartons && some.from <= cansOf(product),
      )
      .toSorted((a, b) => b.from - a.from);
    const usual = inCartons ? CAN_PRICE * CARTON.factor : CAN_PRICE;
    const listed = row?.price ?? ratio(usual, 100 - (list?.percent_off ?? 0), 100);
    const percents = running('percent').filter(
      (some) => some.product === product && some.cans * 1_000 <= cansOf(product),
    );
    return {
      ...line,
      price: ratio(listed, 100 - Math.max(0, ...percents.map(({ percent }) => percent)), 100),
    };
  });
  const gifts = running('gift')
    .map(({ product, gift, cans }) => ({
      quantity: Math.floor(cansOf(product) / (cans * 1_000)) * 1_000,
      product: gift,
      parts: world.sellable.find(({ id }) => id === gift).parts,
      price: 0,
      vat: 0,
      inCartons: false,
    }))
    .filter(({ quantity }) => quantity > 0)
    .map((gift) =>
      gift.quantity % (CARTON.factor * 1_000) === 0
        ? { ...gift, quantity: gift.quantity / CARTON.factor, inCartons: true }
        : gift,
    );
  const subTotal = total(lines, subTotalOf);
  const discounts = running('order')
    .filter(({ min_amount }) => subTotal >= min_amount)
    .map(({ amount, percent }) => amount ?? ratio(subTotal, percent, 100));
  return { lines: [...lines, ...gifts], discount: Math.max(0, ...discounts) };
}
