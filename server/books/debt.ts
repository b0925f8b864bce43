import { sql, type SqlBool } from 'kysely';
import { lookUp, sumOf } from '../db/expressions';
import type { Db, Row } from '../db/types';
import { querySheet } from '../http/query-sheet';
import { reverseDebt } from '../ledgers/debt';
import { checkDebits } from './debits';
import { entryColumns, ENTRY_FIELDS } from './entry-columns';
import { type Bare, type Ledger, placed, POSTED } from './ledger';

type Entry = Bare<Row<'debt_entries'>>;

const SETTLES_OWN_ORDER = sql<SqlBool>`exists (select 1 from documents
  where id = e.settles_id and kind = 'order' and party_id = e.party_id)`;

const IS_OWED_ON_ORDER = sql<SqlBool>`r.owed <> 0 and ${lookUp('documents', 'kind', 'r.document_id')} = 'order'`;

const COLUMNS = ['party_id', 'is_payment', 'settles_id', 'amount'] as const;

export const debt: Ledger<Entry, Entry & { settles_own_order: SqlBool }> = {
  reverse: reverseDebt,
  columns: COLUMNS,
  entriesOf: (db, among) =>
    db
      .selectFrom('debt_entries as e')
      .select([...POSTED, ...COLUMNS])
      .select(SETTLES_OWN_ORDER.as('settles_own_order'))
      .where(among('document_id'))
      .execute(),
  figuresOf: ({ party_id, is_payment, settles_id, amount, ...dated }) =>
    placed('debt_entries', dated, `party ${party_id}, is_payment ${is_payment}, settles ${settles_id}`, {
      amount,
    }),
  // The walk-in agent's loose money goes to whichever of its orders were unpaid.
  asDecided(entry, document) {
    const isSpread =
      !document.is_linked && document.party_kind === 'agent' && document.party_is_default === 1;
    return isSpread && entry.settles_own_order ? { ...entry, settles_id: null } : entry;
  },
  summaries: [
    {
      table: 'debt_balances',
      of: 'debt_entries',
      by: ['store_id', 'party_id'],
      figures: { debt: sumOf('amount'), payments: sumOf(sql`-amount`, sql<SqlBool>`is_payment = 1`) },
      about: ['parties', 'party_id'],
    },
    {
      table: 'debt_balances',
      of: 'debits',
      by: ['store_id', 'party_id'],
      figures: { owed_on_orders: sumOf('owed', IS_OWED_ON_ORDER) },
      about: ['parties', 'party_id'],
    },
  ],
  check: checkDebits,
  sheet: querySheet(
    (db: Db, storeId: number) =>
      db
        .selectFrom('debt_entries as e')
        .innerJoin('documents as d', 'd.id', 'e.document_id')
        .innerJoin('parties as p', 'p.id', 'e.party_id')
        .select(ENTRY_FIELDS)
        .select(['p.kind', 'p.code as party_code', 'p.name as party', 'e.amount as value'])
        .where('e.store_id', '=', storeId)
        .orderBy('e.date')
        .orderBy('e.id'),
    {
      title: 'debt_ledger',
      columns: [
        ...entryColumns('type'),
        ['kind', 'choice'],
        ['party_code', 'text'],
        ['party', 'text'],
        ['value', 'money'],
      ],
    },
  ),
};
