import fc from 'fast-check';
import { ok } from '../api';
import { CARTON, countsOf } from '../documents';
import type { Line } from '../shop';
import { ratio } from './amounts';
import { type Books, COUNT, type OpenSheet } from './books';
import { backdating, choice, chosen, command } from './inputs';
import type { Move } from './stock';
import { expectVerdict, type World } from './world';

const difference = fc.noBias(fc.integer({ min: -3_000, max: 3_000 }));
/** Now and then the shelf is empty, so that the next surplus needs the last average. */
const finding = fc.oneof(difference, difference, difference, fc.constant(0), fc.constant(-Infinity));

/** Every sheet of a story is back-dated. Undefined if a later day would have had less than nothing. */
function differenceOn(books: Books, product: number, counted: number, date: string): Move | undefined {
  const book = books.heldOn(product, date);
  const quantity = counted - books.onShelf(product, date);
  if (quantity >= 0 || !books.hasArrivedSince(product, date)) return { product, quantity };
  const isCountedBy = (day: string) =>
    books.answer !== false &&
    books.sheets.some((sheet) => sheet.counted.has(product) && sheet.date > date && sheet.date <= day);
  const laterDays = books.entries.filter((entry) => entry.date > date && !isCountedBy(entry.date));
  if (laterDays.some((entry) => books.heldOn(product, entry.date).quantity + quantity < 0)) return undefined;
  return {
    product,
    quantity,
    value: -ratio(Math.max(book.value, 0), -quantity, book.quantity),
    ignoresArrivals: true,
  };
}

async function approveSheet({ shop, books }: World, { id, counted, countedAfter }: OpenSheet, date: string) {
  const isStale = books.entries
    .slice(countedAfter)
    .some((entry) => entry.isCount && counted.has(entry.product));
  const found = [...counted].map(([product, quantity]) => differenceOn(books, product, quantity, date));
  const moves =
    !isStale &&
    found.every(Boolean) &&
    books.move(
      found.filter(({ quantity }) => quantity !== 0),
      date,
      { isCount: true },
    );
  if (moves) {
    const sheet = { date, counted, moves: [...moves] };
    books.sheets.push(sheet);
    books.documents.push({ id, path: COUNT, date, moves, sheet });
  }
  await ok(shop.api.put(`${COUNT}/${id}`, { date }));
  return expectVerdict(await countsOf(shop.api).tryApprove({ id }), Boolean(moves));
}

/** Counts in cartons and base units, and approves at once or leaves the sheet to `lateCount`. */
export const count = command(
  6,
  {
    first: choice,
    findings: fc.array(finding, { minLength: 1, maxLength: 3 }),
    waits: fc.boolean(),
    backdating,
  },
  async (world, input) => {
    const { books } = world;
    const counted = new Map(
      input.findings.map((size, index) => {
        const product = chosen(world.goods, input.first + index);
        return [product, Math.max(books.held(product).quantity + size, 0)];
      }),
    );
    const sent = [...counted].flatMap(([id, actual]): Line[] => {
      const carton = books.inBaseUnits(id, CARTON.factor * 1_000);
      return [
        [{ id }, Math.floor(actual / carton), undefined, { unit: CARTON.name }],
        [{ id }, (actual % carton) / 1_000],
      ];
    });
    const { id } = await countsOf(world.shop.api).draft(sent);
    const sheet = { id, counted, countedAfter: books.entries.length };
    if (!input.waits) return approveSheet(world, sheet, world.day(input.backdating));
    world.openSheets.push(sheet);
    return false;
  },
);

export const lateCount = command(3, { backdating }, async (world, input) => {
  const sheet = world.openSheets.shift();
  return sheet !== undefined && approveSheet(world, sheet, world.day(input.backdating));
});

/** Changes what the next documents say of `already_counted`. It is seen only once a count has been corrected. */
export const answer = command(
  3,
  { said: fc.constantFrom(true, true, false, undefined) },
  async ({ books }, { said }) => {
    books.answer = said;
    return books.corrections > 0;
  },
);
