import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Dong } from '../../../../domain/money';
import { sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { aggregate, asStored, DateFilters, defineList } from '../../../http/list';
import { out } from '../../../http/replies';
import { type Period, postedIn, POSTING_COLUMNS, POSTING_FIELDS } from './period';

// A company settles the VAT of a supplier's rebate with the tax office, so only the net is its gain.
const GAIN = sql<Dong>`(posted.sign * (case
  when p.kind = 'agent' then d.total
  when d.adjustment_kind = 'price' and d.vat_is_cost = 0 then -d.sub_total
  else -d.total end))`;

export const DEBT_GAIN_SUM = { debt_gain: sumOf(GAIN) };

const IS_CHARGE = sql`(d.kind = 'container_move' and d.total > 0)`;

/** Write-offs, charges for lost containers, and suppliers' rebates and price corrections. */
export const debtGainList = defineList({
  filters: DateFilters,
  item: z
    .object({
      ...POSTING_FIELDS,
      kind: z.enum(['price', 'write_off', 'container_loss']),
      party_name: out.text,
      note: out.maybeText,
      debt_gain: out.money.meta({ description: 'Above 0 raises profit' }),
    })
    .meta({ id: 'DebtGainRow' }),
  select: (context, period) =>
    postedIn(
      context,
      period,
      ['debt_adjustment', 'container_move'],
      sql<SqlBool>`(d.adjustment_kind in ('price', 'write_off') or ${IS_CHARGE})`,
    )
      .select([...POSTING_COLUMNS, 'posted.id', GAIN.as('debt_gain')])
      .select(
        sql<'price' | 'write_off' | 'container_loss'>`coalesce(d.adjustment_kind, 'container_loss')`.as(
          'kind',
        ),
      )
      .select(
        sql<string | null>`(case when posted.is_reversal = 1 then d.cancel_reason else d.note end)`.as(
          'note',
        ),
      )
      .where(sql<SqlBool>`(d.adjustment_kind = 'write_off' or p.kind = 'supplier' or ${IS_CHARGE})`),
  sortable: {
    id: 'posted.id',
    date: 'posted.date',
    code: 'd.code',
    party_name: 'p.name_sort',
    debt_gain: GAIN,
  },
  newestFirstBy: 'date',
  present: asStored,
});

export async function debtGain(context: Context, period: Period): Promise<Dong> {
  return (await aggregate(debtGainList.select(context, period), DEBT_GAIN_SUM)).debt_gain;
}
