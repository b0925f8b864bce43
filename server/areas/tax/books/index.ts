import { z } from 'zod';
import { type BookForm, bookFileName } from '../../../../domain/book-form';
import { TAX_BOOKS, type TaxBook } from '../../../../domain/household-tax';
import { booksOf, type Period } from '../../../../domain/tax-standing';
import { demand } from '../../../http/access';
import type { Actor, Context, Services } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { IdFilter, PeriodQuery } from '../../../http/list';
import type { Module } from '../../../http/modules';
import { out } from '../../../http/replies';
import { asAttachment, readRoute } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import { printRoute } from '../../../papers';
import { bookAsXlsx } from '../../../sheets/xlsx-book';
import { XLSX_TYPE } from '../../../sheets/xlsx-parts';
import { historyOf, periodIn } from '../household';
import { daysAsHousehold, householdOf, type Taxpayer, taxpayerOf } from '../taxpayers';
import { bookS2e } from './cash-book';
import { type BookBody, type BookRequest, formOf } from './form';
import { bookByActivity, bookS1a, bookS2c } from './revenue-books';
import { bookS2d, stockBookValues } from './stock-book';

/** A PDF is laid out whole, in memory. */
const MAX_ROWS = { pdf: 5_000, xlsx: 500_000 };

const BOOKS: Record<TaxBook, (request: BookRequest) => Promise<BookBody>> = {
  s1a: bookS1a,
  s2a: (request) => bookByActivity(request, true),
  s2b: (request) => bookByActivity(request, false),
  s2c: bookS2c,
  s2d: bookS2d,
  s2e: bookS2e,
};

async function keepBook(book: TaxBook, request: BookRequest): Promise<BookForm> {
  if (book === 's2c' || book === 's2d') demand(request.context.actor, 'cost-list');
  return formOf(book, request, await BOOKS[book](request));
}

/** The books that a household's method asks for, as xlsx, with counter sales by day. `context` should be a snapshot's. */
export async function bookFiles(
  context: Context,
  taxpayer: Taxpayer,
  asked: Period,
): Promise<{ name: string; bytes: Buffer }[]> {
  const period = daysAsHousehold(taxpayer, asked);
  const files = [];
  for (const book of booksOf(await historyOf(context.db, taxpayer, period.end), period.end)) {
    const form = await keepBook(book, { context, taxpayer, period, byDay: true, maxRows: MAX_ROWS.xlsx });
    files.push({ name: `${bookFileName(form)}.xlsx`, bytes: await bookAsXlsx(form) });
  }
  return files;
}

const StockQuery = PeriodQuery.extend({
  product_id: IdFilter.meta({ description: 'For S2d. Without it, every product' }),
});
const BookQuery = StockQuery.extend({
  book: z.enum(TAX_BOOKS),
  by_day: FlagField.optional().meta({ description: 'Sums counter sales by day' }),
});

/** A product names its store, where the request does not. */
async function subjectOf(context: Context, query: z.output<typeof StockQuery>) {
  const { store_id, product_id } = query;
  const product =
    product_id === undefined
      ? undefined
      : await context.db
          .selectFrom('products')
          .select(['store_id', 'item_id'])
          .where('id', '=', product_id)
          .where(inScope(context.actor, 'store_id', store_id))
          .executeTakeFirst();
  if (product_id !== undefined && !product) throw invalid('product_id', 'unknown_choice');
  const present = await taxpayerOf(context, store_id ?? product?.store_id);
  const taxpayer = (await householdOf(context.db, present)) ?? present;
  return { context, taxpayer, period: daysAsHousehold(taxpayer, periodIn(query)), itemId: product?.item_id };
}

function askedFor(actor: Actor, { database }: Services, query: z.output<typeof BookQuery>, maxRows: number) {
  return database.snapshot(async ({ db }) =>
    keepBook(query.book, { ...(await subjectOf({ db, actor }, query)), byDay: query.by_day === 1, maxRows }),
  );
}

const permission = 'taxes-list';

export const taxBookModule: Module = {
  tag: 'tax',
  routes: [
    readRoute(
      {
        path: '/tax/books/s2d',
        name: 'getStockBookValues',
        summary: "Book S2d's values at each month's average, beside the moving average's",
        permission,
        query: StockQuery,
        data: z.object({
          opening_value: out.cost,
          in_value: out.cost,
          issue_value: out.cost,
          closing_value: out.cost,
          moving_issue_value: out.cost,
          moving_closing_value: out.cost,
          closing_difference: out.cost.meta({ description: '`closing_value` less `moving_closing_value`' }),
        }),
      },
      ({ actor }, { services, query }) =>
        services.database.snapshot(async ({ db }) => stockBookValues(await subjectOf({ db, actor }, query))),
    ),
    {
      method: 'GET',
      path: '/tax/books/export',
      name: 'exportTaxBook',
      summary: 'A book of Circular 152 as xlsx. S2c and S2d also need `cost-list`',
      access: { permission },
      query: BookQuery,
      response: XLSX_TYPE,
      async handle({ services, query, reply }, actor) {
        const asked = query as z.output<typeof BookQuery>;
        const form = await askedFor(actor, services, asked, MAX_ROWS.xlsx);
        return asAttachment(reply, `${bookFileName(form)}.xlsx`, XLSX_TYPE).send(await bookAsXlsx(form));
      },
    },
    printRoute(
      {
        path: '/tax/books/export-pdf',
        name: 'printTaxBook',
        summary: 'The same as a PDF',
        permission,
        body: BookQuery,
      },
      async ({ actor }, { services, body }) => ({
        kind: 'book',
        book: await askedFor(actor, services, body, MAX_ROWS.pdf),
      }),
    ),
  ],
};
