import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { within } from '../../../db/expressions';
import { asStored, DateFilters, defineList, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { BILL_SELLER } from '../../money';

/** Most expenses, such as wages, never have an invoice, so only those that were said to have one count. */
const NEEDS_BILL = sql<SqlBool>`d.kind in ('stock_in', 'landed_cost', 'payment_voucher')
  and (d.kind <> 'payment_voucher' or d.has_bill = 1 or d.total_vat > 0)`;

export const unbilledList = defineList({
  filters: DateFilters,
  item: z
    .object({
      id: out.id,
      store_id: out.id,
      document_kind: out.text,
      code: out.text,
      date: out.day,
      seller_name: out.maybeText,
      total: out.money,
    })
    .meta({ id: 'UnbilledPurchase' }),
  select: ({ db, actor }, period) =>
    db
      .selectFrom('documents as d')
      .leftJoin('parties as p', 'p.id', 'd.party_id')
      .select(['d.id', 'd.store_id', 'd.kind as document_kind', 'd.code', 'd.total'])
      .select([sql<Day>`d.listed_on`.as('date'), BILL_SELLER.as('seller_name')])
      .where(inScope(actor, 'd.store_id', period.store_id))
      .where(NEEDS_BILL)
      .where(within('d.listed_on', rangeOf(period)))
      .where('d.status', '=', 'approved')
      .where('d.total', '>', 0)
      .where('d.bill_key', 'is', null),
  sortable: { id: 'd.id', date: 'd.listed_on', code: 'd.code', total: 'd.total' },
  newestFirstBy: 'date',
  present: asStored,
});
