import fc from 'fast-check';
import { ok } from '../api';
import { ratio } from './amounts';
import { choice, command } from './inputs';
import type { Move } from './stock';
import type { World } from './world';

/** Whatever counts in base units. An order's lines stay in cans and cartons. */
function movesIn({ books, sellable, backOrders }: World): Set<Move> {
  const documents = [...books.documents, ...books.undone.map(({ document }) => document)];
  const sold = documents.flatMap(({ lines = [] }) => lines);
  const posted = [...documents, ...books.sheets, ...sold].flatMap(({ moves = [] }) => moves);
  return new Set([
    ...books.entries,
    ...posted,
    ...documents.flatMap(({ charge }) => charge?.shares ?? []),
    ...posted.flatMap(({ fixes = [] }) => fixes),
    ...[...sellable, ...sold, ...backOrders.flatMap(({ lines }) => lines)].flatMap(({ parts }) => parts),
  ]);
}

function rescale(world: World, product: number, factor: number): void {
  const { books, openSheets } = world;
  const held = books.held(product);
  for (const move of movesIn(world)) if (move.product === product) move.quantity *= factor;
  for (const stock of held.last ? [held, held.last] : [held]) stock.quantity *= factor;
  for (const { counted } of [...books.sheets, ...openSheets])
    if (counted.has(product)) counted.set(product, counted.get(product) * factor);
  books.measures.set(product, {
    perCan: books.measureOf(product).perCan * factor,
    costPrice: ratio(books.measureOf(product).costPrice, 1, factor),
  });
}

/** Both stores move one of their goods to a smaller base unit, so that transfers can go on. */
export const conversion = command(
  2,
  { goods: choice, factor: fc.constantFrom(2, 3) },
  async (world, input) => {
    const { factor } = input;
    const place = input.goods % world.goods.length;
    const unit = `Phần ${world.books.measureOf(world.goods[place]).perCan * factor}`;
    for (const product of [world.goods[place], world.branchGoods[place]]) {
      await ok(world.both.post(`/products/${product}/convert-unit`, { unit, factor }));
      rescale(world, product, factor);
    }
    return true;
  },
);
