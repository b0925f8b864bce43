import { sql } from 'kysely';
import { z } from 'zod';
import { byId } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { compiledOnce, only, type Slots } from '../../../db/compiled-once';
import { filterBy, lookUp, type Operand, orZero } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { SelectedBy } from '../../../db/rows';
import type { PartyKind } from '../../../db/tables/catalogue';
import type { Db, Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity, type Entity } from '../../../http/entity';
import { FlagField } from '../../../http/fields';
import { defineList, IdFilter, Keyword } from '../../../http/list';
import { out } from '../../../http/replies';
import { scoped } from '../../../http/row-scope';
import { inScope } from '../../../http/scope';
import { found, invalid } from '../../../messages/refusals';
import { overdueHere, overdueInBusiness } from './overdue';
import { matchesParty } from './search';

export const DEBT = orZero('b.debt');
export const PAYMENTS = orZero('b.payments');
/** Everything that moved the debt but money, so that debt = traded − payments. */
export const TRADED = sql<number>`(${DEBT} + ${PAYMENTS})`;
/** What the party `p` owes the business's other stores, or is owed by them. */
const DEBT_ELSEWHERE = orZero(sql`(select sum(twin_debt.debt) from parties twin
  join debt_balances twin_debt on twin_debt.party_id = twin.id where twin.contact_id = p.contact_id and twin.id <> p.id)`);
export const OLDEST_DEBT = sql<Day | null>`(select min(date) from debits where party_id = p.id and owed > 0)`;

export const PARTY_SORTING = {
  id: 'p.id',
  name: 'p.name_sort',
  phone: 'p.phone',
  email: 'p.email',
  address: 'p.address_sort',
  tax: 'p.tax',
  status: 'p.status',
  payment_days: 'p.payment_days',
  debt: DEBT,
} satisfies Record<string, Operand>;

export function selectParties({ db, actor }: Context, kind: PartyKind, storeId?: number) {
  return db
    .selectFrom('parties as p')
    .leftJoin('debt_balances as b', 'b.party_id', 'p.id')
    .selectAll('p')
    .select([DEBT.as('debt'), PAYMENTS.as('payments'), TRADED.as('traded')])
    .select(DEBT_ELSEWHERE.as('debt_elsewhere'))
    .select([
      lookUp('accounts', 'name', 'p.sales_id').as('sales_name'),
      lookUp('price_lists', 'name', 'p.price_list_id').as('price_list_name'),
      lookUp('supplier_groups', 'name', 'p.group_id').as('group_name'),
    ])
    .where(inScope(actor, 'p.store_id', storeId))
    .where('p.kind', '=', kind);
}

export type Party = SelectedBy<typeof selectParties>;

export async function loadParties(
  context: Context,
  kind: PartyKind,
  ids: number[],
): Promise<Map<number, Party>> {
  return ids.length === 0
    ? new Map()
    : byId(await selectParties(context, kind).where('p.id', 'in', ids).execute());
}

const AUDITED = [
  'code',
  'name',
  'phone',
  'address',
  'email',
  'website',
  'fax',
  'tax',
  'label',
  'location',
  'description',
  'status',
  'sales_name',
  'credit_limit',
  'payment_days',
  'group_name',
  'contact_name',
  'paypal_email',
  'shipping_delay',
] as const;

function partyEntity(kind: PartyKind): Entity<Party> {
  return defineEntity({
    name: kind,
    load: async (context, id) =>
      found(await selectParties(context, kind).where('p.id', '=', id).executeTakeFirst()),
    label: (party) => party.name,
    facts: (party) => ({ ...pick(party, AUDITED), price_list: party.price_list_name }),
  });
}

export const parties: Record<PartyKind, Entity<Party>> = {
  agent: partyEntity('agent'),
  supplier: partyEntity('supplier'),
};

export const PARTY_FIELD = { agent: 'agency_id', supplier: 'supplier_id' } as const;

export type TradingParty = Pick<
  Row<'parties'>,
  'id' | 'kind' | 'is_default' | 'name' | 'address' | 'sales_id' | 'credit_limit' | 'payment_days' | 'status'
> & { refuses_overdue: Flag };

const REFUSES_OVERDUE = sql<Flag>`(select b.refuses_overdue from stores as s
  join businesses as b on b.id = s.business_id where s.id = parties.store_id)`;

const selectTradingParty = compiledOnce(
  (db, wanted: Slots<Pick<Row<'parties'>, 'id' | 'store_id' | 'kind'>>) =>
    db
      .selectFrom('parties')
      .select(['id', 'kind', 'is_default', 'name', 'address', 'sales_id', 'credit_limit', 'status'])
      .select(['payment_days', REFUSES_OVERDUE.as('refuses_overdue')])
      .where('id', '=', wanted.id)
      .where('store_id', '=', wanted.store_id)
      .where('kind', '=', wanted.kind),
);

/** A party that a request's body names: one of this store's, that the caller may see. */
export async function requireParty(
  context: Context,
  kind: PartyKind,
  store_id: number,
  id: number | null | undefined,
): Promise<TradingParty> {
  if (id == null) throw invalid(PARTY_FIELD[kind], 'required_choice');
  const [party] = await selectTradingParty(scoped(context).db, { id, store_id, kind });
  if (!party) throw invalid(PARTY_FIELD[kind], 'unknown_choice');
  return party;
}

const selectDebtElsewhere = compiledOnce((db, id: Slots<number>) =>
  db.selectFrom('parties as p').select(DEBT_ELSEWHERE.as('debt')).where('p.id', '=', id),
);

export async function debtElsewhere(db: Db, partyId: number): Promise<Dong> {
  return only(await selectDebtElsewhere(db, partyId)).debt;
}

export const DebtElsewhere = out.money.meta({
  description: "What an agent owes the business's other stores, which counts against its credit limit",
});

const PartyOption = z
  .object({
    id: out.id,
    store_id: out.id,
    contact_id: out.id,
    name: out.text,
    code: out.text,
    phone: out.text,
    address: out.text,
    is_default: out.yesNo,
    status: out.flag,
    debt: out.money,
    debt_elsewhere: DebtElsewhere.optional(),
    credit_limit: out.money.nullable(),
    payment_days: out.maybeNumber,
    gives_invoices: out.yesNo
      .nullable()
      .meta({ description: "The `has_invoice` of a supplier's last stock-in that gave one" }),
    overdue: out.money,
    overdue_elsewhere: out.money
      .optional()
      .meta({ description: "An agent's, in the business's other stores" }),
    total_price: out.money,
    total_received: out.money.optional(),
    total_pay: out.money.optional(),
  })
  .meta({ id: 'PartyOption' });

function selectOptions(context: Context, kind: PartyKind, storeId?: number) {
  return selectParties(context, kind, storeId).select([
    overdueHere().as('overdue'),
    overdueInBusiness().as('overdue_in_business'),
  ]);
}

function toOption(party: SelectedBy<typeof selectOptions>): z.input<typeof PartyOption> {
  return {
    ...party,
    debt_elsewhere: party.kind === 'agent' ? party.debt_elsewhere : undefined,
    overdue_elsewhere: party.kind === 'agent' ? party.overdue_in_business - party.overdue : undefined,
    total_price: party.traded,
    [party.kind === 'agent' ? 'total_received' : 'total_pay']: party.payments,
  };
}

export async function activeOptions(
  context: Context,
  kind: PartyKind,
  storeId?: number,
): Promise<z.input<typeof PartyOption>[]> {
  const active = selectOptions(context, kind, storeId)
    .where('p.status', '=', 1)
    .orderBy('p.name_sort')
    .orderBy('p.id');
  return (await active.execute()).map(toOption);
}

/** Active parties for a picker. Asking by `id` finds an inactive one too. */
export function partyOptions(kind: PartyKind) {
  return defineList({
    filters: {
      search: Keyword,
      id: IdFilter,
      excludeId: IdFilter,
      is_default: FlagField.optional(),
      include_inactive: FlagField.optional(),
    },
    item: PartyOption,
    select: (context, { store_id, search, id, excludeId = 0, is_default, include_inactive }) =>
      selectOptions(context, kind, store_id)
        .where(
          id === undefined ? filterBy('p.status', include_inactive ? undefined : 1) : filterBy('p.id', id),
        )
        .where('p.id', '!=', excludeId)
        .where(filterBy('p.is_default', is_default))
        .where(matchesParty(search)),
    sortable: { id: 'p.id', name: 'p.name_sort' },
    present: (_, rows) => rows.map(toOption),
  });
}
