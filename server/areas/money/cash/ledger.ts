import { sql } from 'kysely';
import { z } from 'zod';
import { DOCUMENT_KINDS, VOUCHER_TYPES } from '../../../../domain/documents';
import { filterBy, lookUp, matches, within } from '../../../db/expressions';
import { defineList, Keyword, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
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

export const cashLedger = defineList({
  filters: { ...CASH_FILTERS, keyword: Keyword, type: z.enum([...VOUCHER_TYPES, 'fund_move']).optional() },
  item: CashEntry,
  select: (context, filters) =>
    context.db
      .selectFrom(
        context.db
          .selectFrom('cash_entries')
          .selectAll()
          .select(
            sql<number>`${broughtForward(context, filters)} + sum(amount) over (${IN_ORDER})`.as('balance'),
          )
          .select(sql<number>`row_number() over (${IN_ORDER})`.as('place'))
          .where(ofFunds(context, filters))
          .where(within('date', rangeOf(filters)))
          .as('e'),
      )
      .innerJoin('documents as d', 'd.id', 'e.document_id')
      .innerJoin('vouchers as v', 'v.document_id', 'd.id')
      .leftJoin('parties as p', 'p.id', 'd.party_id')
      .selectAll('e')
      .select(fundColumns('e.fund_id'))
      .select([
        'd.code',
        'd.kind as type',
        'd.note',
        'd.cancel_reason',
        'v.name',
        'v.is_opening',
        'p.name as party_name',
        lookUp('voucher_categories', 'name', 'v.category_id').as('category'),
      ])
      .where(matches(filters.keyword, 'd.search_text', 'p.search_text'))
      .where(filterBy('d.kind', filters.type)),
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
