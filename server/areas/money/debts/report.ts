import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { daysOfBand, DUE_BANDS } from '../../../../domain/due-dates';
import { AGE_BANDS } from '../../../../domain/settlement';
import { ALWAYS, filterBy, lookUp, matches, sumOf, within } from '../../../db/expressions';
import type { PartyKind } from '../../../db/tables/catalogue';
import { FlagField } from '../../../http/fields';
import { aggregate, defineList, IdFilter, Keyword, type Query } from '../../../http/list';
import { mergeable, mergedFigure, StoreCount } from '../../../http/merged-list';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import {
  BY_CONTACT,
  DEBT,
  OLDEST_DEBT,
  OLDEST_DUE_DATE,
  overdueHere,
  owedWhere,
  PARTY_SORTING,
  PAYMENTS,
  selectParties,
  TRADED,
} from '../../catalogue';

const BANDS = [
  ...AGE_BANDS.map((band) => ({ ...band, since: 'date' })),
  ...DUE_BANDS.map((band) => ({ ...band, since: 'due_date' })),
];
type AgeBand = (typeof BANDS)[number];

function byAge<Value>(valueOf: (band: AgeBand) => Value): Record<AgeBand['name'], Value> {
  return Object.fromEntries(BANDS.map((band) => [band.name, valueOf(band)])) as Record<
    AgeBand['name'],
    Value
  >;
}

function owedIn(band: AgeBand): RawBuilder<number> {
  return owedWhere(within(band.since, daysOfBand(band)));
}

/** Only the walk-in agent, being many customers, can hold an advance while its orders are unpaid. */
const ADVANCE = sql<number>`(case
  when p.is_default = 1 then ${owedWhere(ALWAYS)} - ${DEBT}
  when ${DEBT} < 0 then -${DEBT} else 0 end)`;

function lastVoucher(kind: PartyKind, column: 'listed_on' | 'note'): RawBuilder<string | null> {
  const type = kind === 'agent' ? 'receipt_voucher' : 'payment_voucher';
  return sql`(select ${sql.ref(column)} from documents where party_id = p.id and kind = ${type} and status = 'approved' order by listed_on desc, id desc limit 1)`;
}

const DebtRow = z
  .object({
    id: out.id,
    store_id: out.id,
    contact_id: out.id,
    store_count: StoreCount,
    code: out.text,
    name: out.text,
    phone: out.text,
    address: out.text,
    sales_name: out.maybeText,
    credit_limit: out.money.nullable(),
    debt: out.money,
    order_details_sum_sub_total: out.money
      .optional()
      .meta({ description: 'Agents: sales with VAT, net of returns and adjustments' }),
    receipt_detail_sum_sub_total: out.money
      .optional()
      .meta({ description: 'Suppliers: the same for purchases' }),
    ability_sum_value: out.money.meta({ description: 'Vouchers, net of refunds' }),
    ability_max_date: out.day.nullable(),
    ability_last_note: out.maybeText,
    oldest_debt_date: out.day.nullable(),
    payment_days: out.maybeNumber,
    oldest_due_date: out.day.nullable(),
    is_default: out.yesNo,
    ...byAge(() => out.money),
  })
  .meta({ id: 'DebtRow' });

const TRADED_FIELD = {
  agent: 'order_details_sum_sub_total',
  supplier: 'receipt_detail_sum_sub_total',
} as const;

function debtList(kind: PartyKind) {
  return defineList({
    filters: {
      keyword: Keyword,
      has_debt: FlagField.optional(),
      is_overdue: FlagField.optional(),
      sales_id: IdFilter,
      id: IdFilter,
    },
    item: DebtRow,
    select: (context, filters) =>
      selectParties(context, kind, filters.store_id)
        .select([
          lastVoucher(kind, 'listed_on').as('ability_max_date'),
          lastVoucher(kind, 'note').as('ability_last_note'),
          OLDEST_DEBT.as('oldest_debt_date'),
          OLDEST_DUE_DATE.as('oldest_due_date'),
        ])
        .select(BANDS.map((band) => owedIn(band).as(band.name)))
        .where(matches(filters.keyword, 'p.search_text'))
        .where(filterBy('p.id', filters.id))
        .where(filterBy('p.sales_id', filters.sales_id))
        .where(filters.is_overdue ? sql<SqlBool>`${overdueHere()} > 0` : ALWAYS)
        .where(filters.has_debt ? sql<SqlBool>`(${DEBT} <> 0 or ${ADVANCE} > 0)` : ALWAYS),
    sortable: {
      ...PARTY_SORTING,
      code: 'p.code_key',
      sales_name: lookUp('accounts', 'name_sort', 'p.sales_id'),
      [TRADED_FIELD[kind]]: TRADED,
      ability_sum_value: PAYMENTS,
      ability_max_date: lastVoucher(kind, 'listed_on'),
      oldest_debt_date: OLDEST_DEBT,
      oldest_due_date: OLDEST_DUE_DATE,
      // By alias, since the bands move with today's date.
      ...byAge((band) => band.name as string),
    },
    present: (_, rows) =>
      rows.map((row) => ({ ...row, [TRADED_FIELD[kind]]: row.traded, ability_sum_value: row.payments })),
  });
}

const AGE_COLUMNS = AGE_BANDS.map((band) => [band.name, 'money'] as const);
const DUE_COLUMNS = DUE_BANDS.map((band) => [band.name, 'money'] as const);

const TOTALS = {
  figures: { total_debt: out.money, total_advances: out.money, ...byAge(() => out.money) },
  // Worked out at each call, since the bands move with today's date.
  load: (matching: Query<unknown>) =>
    aggregate(matching, {
      total_debt: sumOf(DEBT),
      total_advances: sumOf(ADVANCE),
      ...byAge((band) => sumOf(owedIn(band))),
    }),
};

export function debtReportRoutes(kind: PartyKind): Route[] {
  const isAgent = kind === 'agent';
  const [path, name] = isAgent ? ['/agency', 'Agency'] : ['/supplier', 'Supplier'];
  const readers = { permission: 'debt-list', salesStaff: isAgent } as const;
  const list = mergeable(debtList(kind), {
    ...BY_CONTACT,
    figures: {
      ...BY_CONTACT.figures,
      ...byAge(() => 'sum' as const),
      oldest_debt_date: 'min',
      oldest_due_date: 'min',
      ability_max_date: 'max',
    },
    sortable: () => ({
      [TRADED_FIELD[kind]]: mergedFigure('traded'),
      ability_sum_value: mergedFigure('payments'),
    }),
  });
  return [
    ...listRoutes(
      {
        path: `${path}/debt-report`,
        exportPath: `${path}/export-debt`,
        name: `list${name}Debts`,
        summary: 'Debts with their ageing, and their total net of advances',
        ...readers,
      },
      list,
      {
        title: isAgent ? 'agency_debt' : 'supplier_debt',
        columns: [
          [isAgent ? 'agency_code' : 'supplier_code', 'text', (row) => row.code],
          [isAgent ? 'agency_name' : 'supplier_name', 'text', (row) => row.name],
          ['phone', 'text'],
          ['traded', 'money', (row) => row[TRADED_FIELD[kind]]],
          ['paid', 'money', (row) => row.ability_sum_value],
          ['debt', 'money'],
          ...AGE_COLUMNS,
          ['last_payment_date', 'day', (row) => row.ability_max_date],
          ['note', 'text', (row) => row.ability_last_note],
          ['payment_days', 'number'],
          ...DUE_COLUMNS,
        ],
      },
      {
        ...TOTALS,
        lines: [
          ['debt', 'money', (totals) => totals.total_debt],
          ...AGE_COLUMNS,
          ['advances', 'money', (totals) => totals.total_advances],
          ...DUE_COLUMNS,
        ],
      },
    ),
  ];
}
