import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../domain/arithmetic';
import { groupBy } from '../../../domain/collections';
import { layOver } from '../../../domain/settlement';
import { countOf, sumOf } from '../../db/expressions';
import type { Db, Row } from '../../db/types';
import { isWalkIn } from '../../ledgers/settlement';
import { addTo, compare, type Difference } from './difference';

// Each balance, recomputed from its ledger's entries.

export async function checkStock(
  db: Db,
  { id, store_id, name }: Pick<Row<'products'>, 'id' | 'store_id' | 'name'>,
): Promise<Difference[]> {
  const stored = await db
    .selectFrom('stock_balances')
    .select(['quantity', 'value', 'last_inbound_date'])
    .where('product_id', '=', id)
    .executeTakeFirst();
  const expected = await db
    .selectFrom('stock_entries')
    .select([
      sumOf('quantity').as('quantity'),
      sumOf('value').as('value'),
      sql<string | null>`max(date) filter (where quantity > 0)`.as('last_inbound_date'),
    ])
    .where('product_id', '=', id)
    .executeTakeFirstOrThrow();
  return compare({ store_id, subject: name }, stored ?? {}, expected);
}

type Party = Pick<Row<'parties'>, 'id' | 'store_id' | 'name' | 'kind' | 'is_default'>;

/** Lays the whole debt over all the party's debits afresh, where posting only moves the edge. */
async function expectedOwed(db: Db, party: Party, debt: number): Promise<Record<string, number>> {
  const standing = await db
    .selectFrom('debt_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .select(['d.id', 'd.code', 'd.kind', 'e.amount', 'e.settles_id'])
    .where((eb) => eb.and({ 'e.party_id': party.id, 'd.status': 'approved' }))
    .orderBy('e.date', 'desc')
    .orderBy('e.id', 'desc')
    .execute();
  const credits = groupBy(standing, (entry) => entry.settles_id);
  const debits = standing
    .filter((entry) => entry.amount > 0)
    .map((entry) => ({
      ...entry,
      open: Math.max(entry.amount + sumBy(credits.get(entry.id) ?? [], (credit) => credit.amount), 0),
    }));
  const apart = debits.filter((debit) => isWalkIn(party) && debit.kind === 'order');
  const rest = debits.filter((debit) => !(isWalkIn(party) && debit.kind === 'order'));
  const laid = layOver(
    debt - sumBy(apart, (debit) => debit.open),
    rest.map((debit) => debit.open),
  );
  return Object.fromEntries([
    ...apart.map((debit) => [`owed on ${debit.code}`, debit.open]),
    ...rest.map((debit, index) => [`owed on ${debit.code}`, laid[index]]),
  ]);
}

export async function checkDebt(db: Db, party: Party): Promise<Difference[]> {
  const balance = await db
    .selectFrom('debt_balances')
    .select(['debt', 'payments'])
    .where('party_id', '=', party.id)
    .executeTakeFirst();
  const owed = await db
    .selectFrom('debits as b')
    .innerJoin('documents as d', 'd.id', 'b.document_id')
    .select(['d.code', 'b.owed'])
    .where('b.party_id', '=', party.id)
    .where(sql<SqlBool>`b.owed > 0`)
    .execute();
  const expected = await db
    .selectFrom('debt_entries')
    .select([sumOf('amount').as('debt'), sumOf(sql`-amount`, sql<SqlBool>`is_payment = 1`).as('payments')])
    .where('party_id', '=', party.id)
    .executeTakeFirstOrThrow();
  return compare(
    { store_id: party.store_id, subject: party.name },
    { ...balance, ...Object.fromEntries(owed.map((debit) => [`owed on ${debit.code}`, debit.owed])) },
    { ...expected, ...(await expectedOwed(db, party, expected.debt)) },
  );
}

function tally<Item>(
  items: readonly Item[],
  amountsOf: (item: Item) => Record<string, number>,
): Record<string, number> {
  const figures = {};
  for (const item of items) addTo(figures, amountsOf(item));
  return figures;
}

type Store = Pick<Row<'stores'>, 'id' | 'name'>;

export async function checkCash(db: Db, { id: store_id, name }: Store): Promise<Difference[]> {
  const day = ['date', 'payment_method', 'flow'] as const;
  const entries = await db
    .selectFrom('cash_entries')
    .select(day)
    .select(sumOf('amount').as('amount'))
    .where('store_id', '=', store_id)
    .groupBy(day)
    .execute();
  const days = await db.selectFrom('cash_days').selectAll().where('store_id', '=', store_id).execute();
  const funds = await db.selectFrom('cash_balances').selectAll().where('store_id', '=', store_id).execute();
  const daily = (row: (typeof entries)[number]) => ({
    [`${row.payment_method} ${row.flow} of ${row.date}`]: row.amount,
  });
  return compare(
    { store_id, subject: name },
    { ...tally(days, daily), ...tally(funds, (fund) => ({ [fund.payment_method]: fund.balance })) },
    tally(entries, (row) => ({ ...daily(row), [row.payment_method]: row.amount })),
  );
}

export async function checkSalesDays(db: Db, { id: store_id, name }: Store): Promise<Difference[]> {
  const days = await db.selectFrom('sales_days').selectAll().where('store_id', '=', store_id).execute();
  const posted = await db
    .selectFrom('sales_postings as s')
    .innerJoin('documents as d', 'd.id', 's.document_id')
    .select(['s.date', sumOf('s.net').as('net'), sumOf('s.tax').as('tax'), sumOf('s.cost').as('cost')])
    .select(countOf(sql<SqlBool>`d.kind = 'order' and d.status = 'approved'`).as('orders'))
    .where('s.store_id', '=', store_id)
    .groupBy('s.date')
    .execute();
  const daily = (row: (typeof posted)[number]) =>
    Object.fromEntries(
      (['net', 'tax', 'cost', 'orders'] as const).map((figure) => [
        `sales ${figure} of ${row.date}`,
        row[figure],
      ]),
    );
  return compare({ store_id, subject: name }, tally(days, daily), tally(posted, daily));
}
