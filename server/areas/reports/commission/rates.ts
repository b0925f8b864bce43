import { type Expression, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { COMMISSION_BASES } from '../../../../domain/commission';
import { addDays, type Day, firstOfMonth, today } from '../../../../domain/dates';
import { fromMilli } from '../../../../domain/quantity';
import { flagOf, lookUp } from '../../../db/expressions';
import type { Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { clearable, DayText, Id, Percent } from '../../../http/fields';
import { asStored, defineList, IdFilter } from '../../../http/list';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { unscoped } from '../../../http/row-scope';
import { checkReference, lockStore, lockStoreOf, type StoreRules } from '../../../http/scope';
import { keepVersions, refuseStale, Version } from '../../../http/versions';
import { found, invalid } from '../../../messages/refusals';
import { requireSalesStaff } from '../../access';
import {
  checkOpen,
  ofPeople,
  PERSON_NAME,
  READERS,
  refuseIfPast,
  TERM_INPUT,
  TERM_OUTPUT,
  TERM_SORTING,
} from './terms';

const RateCreate = z
  .object({
    ...TERM_INPUT,
    ends_on: clearable(DayText),
    basis: z.enum(COMMISSION_BASES),
    category_id: Id.nullish().meta({ description: 'A top-level category' }),
    brand_id: Id.nullish(),
    percent: Percent,
  })
  .meta({ id: 'CommissionRateCreate' });
const RateUpdate = RateCreate.partial().extend({ version: Version }).meta({ id: 'CommissionRateUpdate' });

/** Of the rate `t`. */
export const RATE_OUTPUT = {
  basis: z.enum(COMMISSION_BASES),
  category_name: out.maybeText,
  brand_name: out.maybeText,
  percent: out.quantity,
};
export const GOODS_NAMES = [
  lookUp('categories', 'name', 't.category_id').as('category_name'),
  lookUp('brands', 'name', 't.brand_id').as('brand_name'),
] as const;
export const RATE_COLUMNS = [
  ['commission_basis', 'choice', 'basis'],
  ['category', 'text', 'category_name'],
  ['brand', 'text', 'brand_name'],
  ['percent', 'number'],
] as const;

const Rate = z
  .object({
    ...TERM_OUTPUT,
    ...RATE_OUTPUT,
    ends_on: out.day.nullable(),
    category_id: out.maybeNumber,
    brand_id: out.maybeNumber,
    has_counted: out.yesNo.meta({ description: 'In a period that cannot change. Only its end can be set' }),
  })
  .meta({ id: 'CommissionRate' });

const DAYS_TO_CORRECT = 7;
const EARLIEST_START = '2000-01-01';

/**
 * Whether a person's past months have been worked out. Their first rates may start in one, and can be corrected for
 * a few days of the month in which they were entered.
 */
function hasPast(person: Expression<unknown> | number, store: Expression<unknown> | number) {
  const first = firstOfMonth(today());
  return sql<SqlBool>`exists (select 1 from commission_rates r
    where r.sales_id = ${person} and r.store_id = ${store} and r.starts_on < ${first}
      and (r.entered_on < ${first} or r.entered_on < ${addDays(today(), -DAYS_TO_CORRECT)}))`;
}

function selectRates({ db, actor }: Context, filters: { store_id?: number; sales_id?: number } = {}) {
  return unscoped(db)
    .selectFrom('commission_rates as t')
    .selectAll('t')
    .select([PERSON_NAME, ...GOODS_NAMES])
    .select(
      flagOf(sql`t.starts_on <= ${lookUp('stores', 'books_locked_until', 't.store_id')}
        or (t.starts_on < ${firstOfMonth(today())} and ${hasPast(sql`t.sales_id`, sql`t.store_id`)})`).as(
        'has_counted',
      ),
    )
    .where(ofPeople(actor, 't', filters));
}

keepVersions('commission_rate', 'commission_rates');
const rates = defineEntity<z.input<typeof Rate>>({
  name: 'commission_rate',
  load: async (context, id) => found(await selectRates(context).where('t.id', '=', id).executeTakeFirst()),
  label: (rate) => rate.name,
  facts: (rate) => ({
    ...pick(rate, ['starts_on', 'ends_on']),
    commission_basis: rate.basis,
    sales_name: rate.name,
    category: rate.category_name,
    brand: rate.brand_name,
    percent: fromMilli(rate.percent),
  }),
});

type Terms = Omit<Row<'commission_rates'>, 'id' | 'version' | 'entered_on'>;
const FIXED = ['sales_id', 'basis', 'category_id', 'brand_id', 'percent', 'starts_on'] as const;

/** The first day on which a person's rates may change. It is never in locked books. */
async function openDay(
  { db }: Context,
  { id, books_locked_until }: StoreRules,
  person: number,
): Promise<Day> {
  const { rows } = await sql`select 1 where ${hasPast(person, id)}`.execute(db);
  const first = rows.length > 0 ? firstOfMonth(today()) : EARLIEST_START;
  return books_locked_until && books_locked_until >= first ? addDays(books_locked_until, 1) : first;
}

async function checkRate(context: Context, rate: Terms, before?: Terms & { id: number }): Promise<void> {
  const { db } = context;
  const { store_id, sales_id, category_id, starts_on, ends_on } = rate;
  if (sales_id !== before?.sales_id) await requireSalesStaff(db, store_id, 'sales_id', sales_id);
  await checkReference(context, 'brands', store_id, 'brand_id', rate.brand_id);
  if (category_id !== null) {
    const top = db.selectFrom('categories').select('id').where('parent_id', 'is', null);
    if (!(await top.where((eb) => eb.and({ id: category_id, store_id })).executeTakeFirst()))
      throw invalid('category_id', 'unknown_choice');
  }
  if (ends_on !== null && ends_on < starts_on) throw invalid('ends_on', 'range_backwards');
  const twin = await db
    .selectFrom('commission_rates')
    .select('id')
    .where((eb) =>
      eb.and(pick(rate, ['store_id', 'sales_id', 'basis', 'category_id', 'brand_id', 'starts_on'])),
    )
    .where('id', '!=', before?.id ?? 0)
    .executeTakeFirst();
  if (twin) throw invalid('starts_on', 'term_exists');
}

async function createRate(
  context: Context,
  input: z.output<typeof RateCreate>,
): Promise<z.input<typeof Rate>> {
  const store = await lockStore(context, input.store_id);
  const rate = { ends_on: null, category_id: null, brand_id: null, ...input, store_id: store.id };
  checkOpen('starts_on', rate.starts_on, await openDay(context, store, rate.sales_id));
  await checkRate(context, rate);
  const insert = context.db
    .insertInto('commission_rates')
    .values({ ...rate, entered_on: today() })
    .returning('id');
  return rates.created(context, (await insert.executeTakeFirstOrThrow()).id);
}

async function updateRate(
  context: Context,
  id: number,
  { version, store_id: _store, ...input }: z.output<typeof RateUpdate>,
): Promise<z.input<typeof Rate>> {
  const store = await lockStoreOf(context, 'commission_rates', id);
  const before = await rates.load(context, id);
  const open = await openDay(context, store, before.sales_id);
  refuseStale(before, version);
  const rate = { ...pick(before, [...FIXED, 'store_id', 'ends_on']), ...input };
  if (FIXED.some((field) => rate[field] !== before[field])) {
    refuseIfPast(before, open);
    checkOpen('starts_on', rate.starts_on, await openDay(context, store, rate.sales_id));
  }
  if (rate.ends_on !== before.ends_on) {
    // Moving the end changes the days after the former one and after the new one.
    if (before.ends_on) refuseIfPast({ starts_on: addDays(before.ends_on, 1) }, open);
    if (rate.ends_on) checkOpen('ends_on', rate.ends_on, addDays(open, -1));
  }
  await checkRate(context, rate, before);
  const entered_on = before.starts_on < firstOfMonth(today()) ? undefined : today();
  await context.db
    .updateTable('commission_rates')
    .set({ ...rate, entered_on })
    .where('id', '=', id)
    .execute();
  return rates.changed(context, before);
}

async function deleteRate(context: Context, id: number): Promise<void> {
  const store = await lockStoreOf(context, 'commission_rates', id);
  const rate = await rates.load(context, id);
  refuseIfPast(rate, await openDay(context, store, rate.sales_id));
  await rates.deleted(context, rate);
  await context.db.deleteFrom('commission_rates').where('id', '=', id).execute();
}

export const rateRoutes: Route[] = [
  ...listRoutes(
    { path: '/commission-rates', name: 'listCommissionRates', summary: 'A page of rates', ...READERS },
    defineList({
      filters: { sales_id: IdFilter },
      item: Rate,
      select: selectRates,
      sortable: { ...TERM_SORTING, ends_on: 't.ends_on', basis: 't.basis', percent: 't.percent' },
      newestFirstBy: 'starts_on',
      present: asStored,
    }),
    {
      title: 'commission_rate',
      columns: [['sales_id', 'text', 'name'], ...RATE_COLUMNS, ['starts_on', 'day'], ['ends_on', 'day']],
    },
  ),
  ...recordRoutes({
    path: '/commission-rates',
    name: 'CommissionRate',
    area: 'commission',
    data: Rate,
    read: { load: rates.load },
    create: { body: RateCreate, save: createRate },
    update: { body: RateUpdate, save: updateRate },
    remove: { summary: 'Delete a rate that counts in no past month', run: deleteRate },
  }),
];
