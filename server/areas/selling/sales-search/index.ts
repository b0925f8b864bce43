import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { firstHolding } from '../../../../domain/collections';
import { addDays, type Day, firstOfMonth } from '../../../../domain/dates';
import { searchWords } from '../../../../domain/text';
import {
  allOf,
  ALWAYS,
  type Condition,
  filterBy,
  flagOf,
  laterOf,
  matches,
  sumOf,
  within,
} from '../../../db/expressions';
import { byPaymentCode } from '../../../db/payment-codes';
import type { Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { filterByRecord } from '../../../http/merged-list';
import { inRowScope, unscoped } from '../../../http/row-scope';
import { inScope } from '../../../http/scope';
import { SEARCH_ROWS, startOf, unsummed } from '../../../ledgers/sums';
import { matchesParty } from '../../../documents';

// What `matchesAnyName` finds among the postings of the sales ledger, without reading most of them.

interface Search extends DateFilters {
  store_id?: number;
  keyword?: string;
  agency_id?: number;
  in_all_stores?: number;
}

/** The query grows with their square. */
const MOST_WORDS = 10;

const AMOUNTS = ['net', 'tax', 'cost', 'sub_total'] as const;
/** Each list does without one, which is then 0. */
const UNUSED = { orders: 'cost', postings: 'sub_total' };
type Figures = Record<'row_count' | (typeof AMOUNTS)[number], number>;

/** `first_id` and `last_id` bound the ids of its documents. */
type Month = Figures & { date: Day; first_id: number; last_id: number };

export interface Found extends Figures {
  /** A select of the `date` and `posting_id` of the latest postings. */
  latestPostings(count: number): RawBuilder<unknown>;
  /** A select of the highest ids of their documents. */
  lastDocuments(count: number): RawBuilder<unknown>;
}

const holding = (months: Month[], count: number): Month[] =>
  firstHolding(months, count, (month) => month.row_count);

/** Rows `s` of a search. A word may be in the agent's text, which is looked at first, and otherwise in the posting's. */
function sourcesOf({ actor }: Context, search: Search, among: 'orders' | 'postings') {
  const { keyword, store_id } = search;
  const range = rangeOf(search);
  const words = searchWords(keyword ?? '').map((word, index) => ({
    word,
    flag: sql.id(`has_${index}`),
    ofAgent: sql<SqlBool>`s.party_id + 0 in (select id from ${sql.id(`having_${index}`)})`,
    agents: sql`${sql.id(`having_${index}`)} as materialized (select id from parties as p
      where ${inScope(actor, 'store_id', store_id)} and ${matchesParty(keyword, word)}),`,
  }));
  const everyWord = (holds: (word: (typeof words)[number]) => Condition): Condition =>
    allOf(words.map(holds));
  const chosen = allOf([
    inScope(actor, 's.store_id', store_id),
    inRowScope(actor, 'documents', 's'),
    filterByRecord('s.party_id', 'parties', search.agency_id, search.in_all_stores),
    filterBy('s.is_order', among === 'orders' ? 1 : undefined),
  ]);
  const isWhole = allOf([
    everyWord(({ ofAgent }) => ofAgent),
    filterBy('s.date', range.start, '>='),
    range.end ? sql<SqlBool>`s.date < ${firstOfMonth(addDays(range.end, 1))}` : ALWAYS,
  ]);
  const lastDay = sql`substr(s.date, 1, 8) || '31'`;
  return {
    /** The agents' months that may hold a match. Those that are whole match in every row. */
    months: (only: Condition = ALWAYS) => sql`${sql.join(
      words.map(({ agents }) => agents),
      sql` `,
    )} months as materialized (
      select s.store_id, s.date, s.party_id, s.is_order, s.row_count, s.first_id, s.last_id,
        ${sql.join([
          ...AMOUNTS.map((name) => sql.ref(`s.${name}`)),
          ...words.map(({ ofAgent, flag }) => sql`${ofAgent} as ${flag}`),
        ])},
        ${flagOf(isWhole)} as is_whole,
        ${range.start ? laterOf('s.date', sql`${range.start}`) : sql`s.date || ''`} as first_day,
        ${range.end ? sql`case when ${lastDay} > ${range.end} then ${range.end} else ${lastDay} end` : lastDay} as last_day
      from search_months as s
      where ${allOf([chosen, only, within('s.date', { ...range, start: range.start && firstOfMonth(range.start) })])}
        and ${everyWord(({ word, ofAgent }) => sql<SqlBool>`(${ofAgent} or ${matches(word, 's.texts')})`)}
      order by 1, 2)`,
    inMonths: sql`months as m cross join search_rows as s
      where s.party_id = m.party_id and s.is_order = m.is_order and s.date between m.first_day and m.last_day
        and ${everyWord(({ word, flag }) => sql<SqlBool>`(m.${flag} or ${matches(word, 's.search_text')})`)}`,
    unsummed: sql`${unsummed(SEARCH_ROWS)} where ${chosen} and ${within('s.date', range)}
      and ${everyWord(({ word, ofAgent }) => sql<SqlBool>`(${ofAgent} or ${matches(word, 's.search_text')})`)}`,
  };
}

/** `orders` are the approvals of orders, also of those cancelled since. Undefined for an order's payment code or a long text. */
export async function searchSales(
  context: Context,
  search: Search,
  among: 'orders' | 'postings',
): Promise<Found | undefined> {
  const { keyword = '' } = search;
  if (byPaymentCode(keyword, 'order', 'd') || searchWords(keyword).length > MOST_WORDS) return undefined;
  const sources = sourcesOf(context, search, among);
  const names = ['row_count', ...AMOUNTS] as const;
  const sums = (alias: string, only?: Condition, of: readonly string[] = AMOUNTS) =>
    sql.join(
      of.map(
        (name) =>
          sql`${name === UNUSED[among] ? sql`0` : sumOf(`${alias}.${name}`, only)} as ${sql.id(name)}`,
      ),
    );
  const { rows } = await sql<Month>`with ${sources.months()}
    select date, ${sums('f', undefined, names)}, min(first_id) as first_id, max(last_id) as last_id from (
      select m.date, ${sums('m', sql<SqlBool>`m.is_whole = 1`, names)}, min(m.first_id) as first_id, max(m.last_id) as last_id
      from months as m group by m.store_id, m.date
      union all
      select m.date, count(*), ${sums('s')}, null, null from ${sources.inMonths} and m.is_whole = 0 group by m.store_id, m.date
      union all
      select ${startOf('month', 's.date')}, count(*), ${sums('s')}, min(s.last_id), max(s.last_id) from ${sources.unsummed} group by 1
    ) as f group by date having sum(row_count) > 0 order by date desc`.execute(unscoped(context.db));

  const first = (months: Month[], columns: RawBuilder<unknown>, order: RawBuilder<unknown>, count: number) =>
    sql`(with ${sources.months(sql<SqlBool>`s.date in (${sql.join(['', ...months.map(({ date }) => date)])})`)}
      select * from (select ${columns} from ${sources.inMonths} union all select ${columns} from ${sources.unsummed}) as s
      order by ${order} limit ${count})`;
  return {
    ...(Object.fromEntries(names.map((name) => [name, sumBy(rows, (month) => month[name])])) as Figures),
    latestPostings: (count) =>
      first(holding(rows, count), sql`s.date, s.posting_id`, sql`1 desc, 2 desc`, count),
    lastDocuments(count) {
      const enough = holding(
        rows.toSorted((a, b) => b.first_id - a.first_id),
        count,
      );
      const lowest = enough.at(-1)?.first_id ?? 0;
      return first(
        rows.filter((month) => month.last_id >= lowest),
        sql`s.last_id`,
        sql`1 desc`,
        count,
      );
    },
  };
}
