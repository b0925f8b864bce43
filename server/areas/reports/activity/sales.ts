import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { daysUpTo, RANKING_DAYS } from '../../../../domain/activity';
import { today } from '../../../../domain/dates';
import { lookUp, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { out } from '../../../http/replies';
import { UNIT_FIELDS, withUnits } from '../../catalogue';
import { salesTotals } from '../sales-report';
import { loadTrend, trendOf } from './trend';

const RANKED = 5;

export const RecordSales = trendOf({ total_sales: out.money, profit: out.cost })
  .extend({
    top: z
      .array(
        z.object({
          id: out.id,
          name: out.text,
          total_sales: out.money,
          quantity: out.quantity,
          ...UNIT_FIELDS,
        }),
      )
      .meta({
        description: `An agent's products, or a product's agents, by revenue in ${RANKING_DAYS} days`,
      }),
  })
  .meta({ id: 'RecordSales', description: 'As in the sales report: without VAT, and net of returns' });

type Subject = { store_id: number } & ({ agency_id: number } | { product_id: number });

/** The tally has each pair of an agent and a product, and `cross join` makes SQLite read only its recent entries. */
async function ranking(context: Context, subject: Subject): Promise<z.input<typeof RecordSales>['top']> {
  const isAgent = 'agency_id' in subject;
  const pairs = isAgent
    ? sql<SqlBool>`t.party_id = ${subject.agency_id}`
    : sql<SqlBool>`t.product_id = ${subject.product_id}
        and t.party_id in (select id from parties where store_id = ${subject.store_id} and kind = 'agent')`;
  const [table, id] = isAgent
    ? (['products', 't.product_id'] as const)
    : (['parties', 't.party_id'] as const);
  const rows = await context.db
    .selectFrom('sales_tallies as t')
    .crossJoin('sales_entries as e')
    .select([`${id} as id`, 't.product_id', lookUp<string>(table, 'name', id).as('name')])
    .select([sumOf('e.net').as('total_sales'), sumOf('e.quantity').as('quantity')])
    .where(pairs)
    .whereRef('e.party_id', '=', 't.party_id')
    .whereRef('e.product_id', '=', 't.product_id')
    .where('e.date', '>=', daysUpTo(today(), RANKING_DAYS).start)
    .groupBy(['t.party_id', 't.product_id'])
    .having(sumOf('e.net'), '>', 0)
    .orderBy('total_sales', 'desc')
    .orderBy(id)
    .limit(RANKED)
    .execute();
  return withUnits(context, rows, (row) => row.product_id);
}

export async function recordSales(context: Context, subject: Subject): Promise<z.input<typeof RecordSales>> {
  const trend = await loadTrend(({ start, end }) =>
    salesTotals(context, { ...subject, 'date[startDate]': start, 'date[endDate]': end }),
  );
  return { ...trend, top: await ranking(context, subject) };
}
