import { negate, sumBy } from '../../domain/arithmetic';
import type { Milli } from '../../domain/quantity';
import { compiledOnce, only, type Slots } from '../db/compiled-once';
import { accumulated } from '../db/expressions';
import type { Flag } from '../db/flag';
import { insertAll } from '../db/rows';
import type { Db, Row } from '../db/types';
import { checkExact, type Posting } from './posting';

type SalesLine = Pick<
  Row<'sales_entries'>,
  'line_id' | 'product_id' | 'quantity' | 'vat' | 'net' | 'tax' | 'cost'
> & { factor?: Milli };

export interface Sale {
  party_id: number;
  sales_id: number | null;
  lines: readonly SalesLine[];
  /** Counts in the day's number of orders. */
  isOrder?: boolean;
  /** Only a change in cost. The stock ledger posts and reverses it. */
  is_cover?: Flag;
}

const added = (column: string) => accumulated('sales_days', column);

const upsertDay = compiledOnce((db, day: Slots<Row<'sales_days'>>) =>
  db
    .insertInto('sales_days')
    .values(day)
    .onConflict((conflict) =>
      conflict
        .columns(['store_id', 'date'])
        .doUpdateSet({ net: added('net'), tax: added('tax'), cost: added('cost'), orders: added('orders') }),
    )
    .returning(['net', 'tax', 'cost']),
);

const insertPosting = compiledOnce((db, posting: Slots<Omit<Row<'sales_postings'>, 'id'>>) =>
  db.insertInto('sales_postings').values(posting).returning('id'),
);

async function addToDay(db: Db, day: Row<'sales_days'>): Promise<void> {
  const { net, tax, cost } = only(await upsertDay(db, day));
  checkExact(net, tax, cost);
}

export async function postSales(
  db: Db,
  posting: Posting,
  { party_id, sales_id, lines, isOrder, is_cover = 0 }: Sale,
): Promise<void> {
  const { store_id, date } = posting;
  const sums = {
    net: sumBy(lines, (line) => line.net),
    tax: sumBy(lines, (line) => line.tax),
    cost: sumBy(lines, (line) => line.cost),
  };
  const [inserted] = await Promise.all([
    insertPosting(db, { ...posting, party_id, sales_id, is_cover, ...sums }),
    addToDay(db, { store_id, date, ...sums, orders: isOrder ? 1 : 0 }),
  ]);
  const { id } = only(inserted);
  await insertAll(
    db,
    'sales_entries',
    lines.map((line) => ({ factor: 0, ...line, posting_id: id, store_id, party_id, date })),
  );
}

/** The opposite entries keep the original's sales person, whoever has the agent now. */
export async function reverseSales(db: Db, posting: Posting): Promise<void> {
  const original = await db
    .selectFrom('sales_postings as p')
    .innerJoin('documents as d', 'd.id', 'p.document_id')
    .select(['p.id', 'p.party_id', 'p.sales_id', 'p.date', 'd.kind'])
    .where('p.document_id', '=', posting.document_id)
    .where('p.is_cover', '=', 0)
    .executeTakeFirst();
  if (!original) return;

  const entries = await db
    .selectFrom('sales_entries')
    .select(['line_id', 'product_id', 'quantity', 'factor', 'vat', 'net', 'tax', 'cost'])
    .where('posting_id', '=', original.id)
    .orderBy('id')
    .execute();
  const lines = entries.map((line) => ({
    ...line,
    quantity: negate(line.quantity),
    net: negate(line.net),
    tax: negate(line.tax),
    cost: negate(line.cost),
  }));
  await postSales(db, posting, { party_id: original.party_id, sales_id: original.sales_id, lines });
  if (original.kind === 'order')
    await addToDay(db, {
      store_id: posting.store_id,
      date: original.date,
      net: 0,
      tax: 0,
      cost: 0,
      orders: -1,
    });
}
