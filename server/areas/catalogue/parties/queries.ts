import { sql } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { compiledOnce, type Slots } from '../../../db/compiled-once';
import { filterBy, lookUp, matches, type Operand, orZero } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { PartyKind } from '../../../db/tables/catalogue';
import type { Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity, type Entity } from '../../../http/entity';
import { FlagField } from '../../../http/fields';
import { defineList, IdFilter, Keyword } from '../../../http/list';
import { out } from '../../../http/replies';
import { scoped } from '../../../http/row-scope';
import { inScope } from '../../../http/scope';
import { found, invalid } from '../../../messages/refusals';

export const DEBT = orZero('b.debt');
export const PAYMENTS = orZero('b.payments');
/** Everything that moved the debt but money, so that debt = traded − payments. */
export const TRADED = sql<number>`(${DEBT} + ${PAYMENTS})`;
export const OLDEST_DEBT = sql<Day | null>`(select min(date) from debits where party_id = p.id and owed > 0)`;

export const PARTY_SORTING = {
  id: 'p.id',
  name: 'p.name_sort',
  phone: 'p.phone',
  email: 'p.email',
  address: 'p.address_sort',
  tax: 'p.tax',
  status: 'p.status',
  debt: DEBT,
} satisfies Record<string, Operand>;

export function selectParties({ db, actor }: Context, kind: PartyKind, storeId?: number) {
  return db
    .selectFrom('parties as p')
    .leftJoin('debt_balances as b', 'b.party_id', 'p.id')
    .selectAll('p')
    .select([DEBT.as('debt'), PAYMENTS.as('payments'), TRADED.as('traded')])
    .select([
      lookUp('accounts', 'name', 'p.sales_id').as('sales_name'),
      lookUp('supplier_groups', 'name', 'p.group_id').as('group_name'),
    ])
    .where(inScope(actor, 'p.store_id', storeId))
    .where('p.kind', '=', kind);
}

export type Party = SelectedBy<typeof selectParties>;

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
    facts: (party) => pick(party, AUDITED),
  });
}

export const parties: Record<PartyKind, Entity<Party>> = {
  agent: partyEntity('agent'),
  supplier: partyEntity('supplier'),
};

export const PARTY_FIELD = { agent: 'agency_id', supplier: 'supplier_id' } as const;

export type TradingParty = Pick<
  Row<'parties'>,
  'id' | 'kind' | 'is_default' | 'name' | 'address' | 'sales_id' | 'credit_limit' | 'status'
>;

const selectTradingParty = compiledOnce(
  (db, wanted: Slots<Pick<Row<'parties'>, 'id' | 'store_id' | 'kind'>>) =>
    db
      .selectFrom('parties')
      .select(['id', 'kind', 'is_default', 'name', 'address', 'sales_id', 'credit_limit', 'status'])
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

const PartyOption = z
  .object({
    id: out.id,
    store_id: out.id,
    name: out.text,
    code: out.text,
    phone: out.text,
    address: out.text,
    is_default: out.yesNo,
    status: out.flag,
    debt: out.money,
    credit_limit: out.money.nullable(),
    total_price: out.money,
    total_received: out.money.optional(),
    total_pay: out.money.optional(),
  })
  .meta({ id: 'PartyOption' });

function toOption(party: Party): z.input<typeof PartyOption> {
  return {
    ...party,
    total_price: party.traded,
    [party.kind === 'agent' ? 'total_received' : 'total_pay']: party.payments,
  };
}

export async function activeOptions(
  context: Context,
  kind: PartyKind,
  storeId?: number,
): Promise<z.input<typeof PartyOption>[]> {
  const active = selectParties(context, kind, storeId).where('p.status', '=', 1);
  return (await active.orderBy('p.name_sort').orderBy('p.id').execute()).map(toOption);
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
      selectParties(context, kind, store_id)
        .where(
          id === undefined ? filterBy('p.status', include_inactive ? undefined : 1) : filterBy('p.id', id),
        )
        .where('p.id', '!=', excludeId)
        .where(filterBy('p.is_default', is_default))
        .where(matches(search, 'p.search_text')),
    sortable: { id: 'p.id', name: 'p.name_sort' },
    present: (_, rows) => rows.map(toOption),
  });
}
