import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { firstHolding } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import { DOCUMENT_KINDS, VOUCHER_TYPES } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { searchWords } from '../../../../domain/text';
import {
  allOf,
  ALWAYS,
  type Condition,
  countOf,
  filterBy,
  lookUp,
  matches,
  within,
} from '../../../db/expressions';
import type { Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { defineList, type Filters, Keyword, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { FUND_OUTPUT, fundColumns, fundSorting } from '../funds';
import { broughtForward, CASH_FILTERS, ofFunds } from './totals';

const CashEntry = z
  .object({
    id: out.id,
    date: out.day,
    document_id: out.id,
    code: out.text,
    type: z.enum(DOCUMENT_KINDS),
    is_reversal: out.yesNo.meta({ description: 'The opposite entry of a cancelled voucher' }),
    is_opening: out.yesNo.meta({ description: 'Opening cash, which counts in the opening balance' }),
    name: out.text,
    party_name: out.maybeText,
    category: out.maybeText,
    ...FUND_OUTPUT,
    amount: out.money.meta({ description: 'Above 0 raises the fund' }),
    balance: out.money.meta({
      description:
        'After this entry, in order of date and id with opening cash first, whatever the keyword and type',
    }),
    note: out.maybeText,
  })
  .meta({ id: 'CashEntry' });

// Opening cash comes first whenever it was entered, so that all else runs on from the opening balance.
const IN_ORDER = sql`order by case when flow = 'opening' then 0 else 1 end, date, id`;

/** Each is a parameter of the query. */
const MOST_DAYS = 5_000;

const LEDGER_FILTERS = {
  ...CASH_FILTERS,
  keyword: Keyword,
  type: z.enum([...VOUCHER_TYPES, 'fund_move']).optional(),
};
type LedgerFilters = Filters<typeof LEDGER_FILTERS>;

function inLedger(context: Context, filters: LedgerFilters): Condition {
  return allOf([ofFunds(context, filters), within('date', rangeOf(filters))]);
}

function matchesVoucher({ actor }: Context, { keyword = '', type, store_id }: LedgerFilters): Condition {
  const perWord = searchWords(keyword).map(
    (word) => sql<SqlBool>`(${matches(word, 'd.search_text')} or d.party_id in (select id from parties as p
      where ${inScope(actor, 'p.store_id', store_id)} and ${matches(word, 'p.search_text')}))`,
  );
  return allOf([...perWord, filterBy('d.kind', type)]);
}

/** With `days`, only their entries. The other days' totals stand in for theirs while the balance runs. */
function selectEntries(context: Context, filters: LedgerFilters, days?: readonly Day[]) {
  const chosen = inLedger(context, filters);
  const isShown = days ? sql<SqlBool>`date in (${sql.join(['', ...days])})` : ALWAYS;
  const others = sql`union all select 0, null, date, 0, fund_id, flow, amount from cash_days where ${chosen} and not ${isShown}`;
  const entries = sql<Omit<Row<'cash_entries'>, 'store_id' | 'sales_id'> & { balance: Dong }>`(select *,
      ${broughtForward(context, filters)} + sum(amount) over (${IN_ORDER}) as balance, row_number() over (${IN_ORDER}) as place
    from (select id, document_id, date, is_reversal, fund_id, flow, amount from cash_entries where ${chosen} and ${isShown}
      ${days ? others : sql``}) as entries)`;
  return context.db
    .selectFrom(entries.as('e'))
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .selectAll('e')
    .select(fundColumns('e.fund_id'))
    .select([
      'd.code',
      'd.kind as type',
      'd.note',
      'd.cancel_reason',
      'v.name',
      'v.is_opening',
      lookUp('parties', 'name', 'd.party_id').as('party_name'),
      lookUp('voucher_categories', 'name', 'v.category_id').as('category'),
    ])
    .where(matchesVoucher(context, filters));
}

/** Counts each day's entries, and so knows which days a page is of. */
async function countByDay(context: Context, filters: LedgerFilters) {
  const isMatch = matchesVoucher(context, filters);
  const counted = await context.db
    .selectFrom('cash_entries as e')
    .select(['date', countOf().as('entries')])
    .where(inLedger(context, filters))
    .where(
      isMatch === ALWAYS
        ? ALWAYS
        : sql<SqlBool>`exists (select 1 from documents as d where d.id = e.document_id and ${isMatch})`,
    )
    .groupBy(['store_id', 'date'])
    .execute();
  const openings = await context.db
    .selectFrom('cash_days')
    .select('date')
    .where(inLedger(context, filters))
    .where('flow', '=', 'opening')
    .execute();
  // Opening cash is not listed by its date, so its days are always read.
  const always = new Set(openings.map(({ date }) => date));
  const latest = counted
    .filter(({ date }) => !always.has(date))
    .toSorted((a, b) => (a.date < b.date ? 1 : -1));
  return {
    total: sumBy(counted, (day) => day.entries),
    newest(count: number) {
      const days = firstHolding(latest, count, (day) => day.entries).map(({ date }) => date);
      return selectEntries(context, filters, days.length > MOST_DAYS ? undefined : [...always, ...days]);
    },
  };
}

export const cashLedger = defineList({
  filters: LEDGER_FILTERS,
  item: CashEntry,
  select: (context, filters) => selectEntries(context, filters),
  shortcut: { knows: Object.keys(LEDGER_FILTERS), take: countByDay },
  sortable: {
    id: 'e.id',
    date: 'e.place',
    code: 'd.code',
    type: 'd.kind',
    name: 'v.name_sort',
    ...fundSorting('e.fund_id'),
    amount: 'e.amount',
    note: 'd.note',
  },
  newestFirstBy: 'date',
  present: (_, rows) => rows.map((row) => ({ ...row, note: row.is_reversal ? row.cancel_reason : row.note })),
});
