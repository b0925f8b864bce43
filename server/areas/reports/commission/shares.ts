import { sql, type SqlBool } from 'kysely';
import { lookUp, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { StoreSheet } from '../../../http/export';
import { querySheet } from '../../../http/query-sheet';
import type { Difference, Scope } from '../../../books';

function selectShares(db: Db) {
  return db
    .selectFrom('receipt_shares as h')
    .innerJoin('documents as d', 'd.id', 'h.document_id')
    .innerJoin('documents as paid', 'paid.id', 'h.debit_id');
}

export const shareSheet: StoreSheet = querySheet(
  (db: Db, storeId: number) =>
    selectShares(db)
      .select(sql<string>`coalesce(h.used_on, d.date)`.as('date'))
      .select(['d.code as receipt_voucher', 'paid.code', 'h.amount'])
      .select(lookUp('parties', 'name', 'd.party_id').as('agency'))
      .where('h.store_id', '=', storeId)
      .orderBy('h.document_id')
      .orderBy('h.debit_id'),
  {
    title: 'receipt_shares',
    columns: [
      ['date', 'day'],
      ['receipt_voucher', 'text'],
      ['agency', 'text'],
      ['code', 'text'],
      ['amount', 'money'],
    ],
  },
);

const postedAs = (document: string) =>
  sql`(select min(id) from debt_entries where document_id = ${sql.ref(`${document}.id`)})`;
const USED_ON = sql`(case when ${postedAs('paid')} < ${postedAs('d')} then ''
  when paid.date > d.date then paid.date else d.date end)`;

/** A receipt's shares are of its own agent's debits, and come to no more than it. Only a later debit's has a day. */
export async function checkShares(db: Db, scope: Scope): Promise<Difference[]> {
  const isSound = sql<SqlBool>`h.store_id = d.store_id and paid.party_id = d.party_id
    and h.amount between 1 and paid.total and coalesce(h.used_on, '') = ${USED_ON}`;
  const [stored, sound] = [sumOf('h.amount'), sumOf('h.amount', isSound)];
  const receipts = await selectShares(db)
    .select(['d.store_id', 'd.code', 'd.total', stored.as('stored'), sound.as('sound')])
    .where(scope('d.store_id'))
    .groupBy(['d.id', 'd.store_id', 'd.code', 'd.total'])
    .having(sql<SqlBool>`${stored} > d.total or ${stored} <> ${sound}`)
    .orderBy('d.id')
    .execute();
  return receipts.map((receipt) => ({
    store_id: receipt.store_id,
    subject: receipt.code,
    check: 'receipt_shares.amount',
    stored: receipt.stored,
    expected: Math.min(receipt.sound, receipt.total),
  }));
}
