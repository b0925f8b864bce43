import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { MOVE_TYPES, type MoveType } from '../../../../domain/containers';
import type { Permission } from '../../../../domain/permissions';
import {
  allOf,
  type Condition,
  filterBy,
  flagOf,
  lookUp,
  matches,
  sumOf,
  within,
} from '../../../db/expressions';
import type { PartyKind } from '../../../db/tables/catalogue';
import { isAllowed } from '../../../http/access';
import type { Actor } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import {
  asStored,
  DateFilters,
  defineList,
  type Filters,
  IdFilter,
  Keyword,
  rangeOf,
} from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { OWN_EMPTIES } from '../../../ledgers/containers';
import { ENTRY_OUTPUT } from '../../../documents';

export const STOCK_READERS: Permission[] = ['inventory-list', 'debt-list'];
const AGENT_READERS: Permission[] = [...STOCK_READERS, 'customer-list', 'order-list'];
const SUPPLIER_READERS: Permission[] = [...STOCK_READERS, 'supplier-list'];
export const READERS: Permission[] = [...AGENT_READERS, 'supplier-list'];

const PARTY_KIND = z.enum(['agent', 'supplier']);
const FILTERS = {
  keyword: Keyword,
  party: PARTY_KIND.optional(),
  agency_id: IdFilter,
  supplier_id: IdFilter,
  container_id: IdFilter,
};

const HELD_OUTPUT = {
  store_id: out.id,
  container_id: out.id,
  container_name: out.text,
  agency_id: out.maybeNumber,
  supplier_id: out.maybeNumber,
};

const idOf = (kind: PartyKind) => sql<number | null>`case when p.kind = ${sql.lit(kind)} then p.id end`;
const HELD_COLUMNS = [
  'c.name as container_name',
  'p.kind as party_kind',
  'p.code as party_code',
  'p.name as party_name',
  idOf('agent').as('agency_id'),
  idOf('supplier').as('supplier_id'),
] as const;

/** Of the party `p` and the container `c`. A row without a party is of the store's own empties. */
function matchesHeld(actor: Actor, filters: Filters<typeof FILTERS>): Condition {
  const seen = Object.entries({ agent: AGENT_READERS, supplier: SUPPLIER_READERS, store: STOCK_READERS })
    .filter(([, permission]) => isAllowed(actor, { permission, salesStaff: true }))
    .map(([kind]) => kind);
  return allOf([
    sql<SqlBool>`coalesce(p.kind, 'store') in (${sql.join(seen)})`,
    matches(filters.keyword, 'p.search_text', 'c.search_text'),
    filterBy('p.kind', filters.party),
    filterBy('p.id', filters.agency_id),
    filterBy('p.id', filters.supplier_id),
    filterBy('c.id', filters.container_id),
  ]);
}

export const balanceList = defineList({
  filters: FILTERS,
  item: z
    .object({
      id: out.id,
      ...HELD_OUTPUT,
      party_kind: PARTY_KIND,
      party_code: out.text,
      party_name: out.text,
      is_default: out.yesNo.meta({ description: 'A built-in party, which stands for many' }),
      quantity: out.count.meta({
        description: "What an agent holds of ours, or what we hold of a supplier's",
      }),
      deposit: out.money.meta({ description: 'What an agent has left with us, or we with a supplier' }),
    })
    .meta({ id: 'ContainerBalance' }),
  select: ({ db, actor }, filters) =>
    db
      .selectFrom('container_balances as b')
      .innerJoin('parties as p', 'p.id', 'b.party_id')
      .innerJoin('containers as c', 'c.id', 'b.container_id')
      .selectAll('b')
      .select([...HELD_COLUMNS, 'p.is_default'])
      .where(inScope(actor, 'b.store_id', filters.store_id))
      .where(sql<SqlBool>`(b.quantity <> 0 or b.deposit <> 0)`)
      .where(matchesHeld(actor, filters)),
  sortable: {
    id: 'b.id',
    party_name: 'p.name_sort',
    container_name: 'c.name_sort',
    quantity: 'b.quantity',
    deposit: 'b.deposit',
  },
  present: asStored,
});

const heldBy = (kind: PartyKind, column: 'quantity' | 'deposit') =>
  sql<number>`(select ${sumOf(`b.${column}`)} from container_balances as b join parties as p on p.id = b.party_id
    where b.store_id = c.store_id and b.container_id = c.id and p.kind = ${sql.lit(kind)})`;

const STOCK = {
  empties: sql<number>`(select ${sumOf('quantity')} from container_balances
    where party_id = ${sql.lit(OWN_EMPTIES)} and container_id = c.id)`,
  with_agents: heldBy('agent', 'quantity'),
  deposit_taken: heldBy('agent', 'deposit'),
  of_suppliers: heldBy('supplier', 'quantity'),
  deposit_paid: heldBy('supplier', 'deposit'),
};

export const stockList = defineList({
  filters: { keyword: Keyword, id: IdFilter },
  item: z
    .object({
      id: out.id,
      store_id: out.id,
      name: out.text,
      empties: out.count.meta({ description: 'In the store' }),
      with_agents: out.count,
      deposit_taken: out.money,
      of_suppliers: out.count,
      deposit_paid: out.money,
    })
    .meta({ id: 'ContainerStock' }),
  select: ({ db, actor }, { store_id, keyword, id }) =>
    db
      .selectFrom('containers as c')
      .select(['c.id', 'c.store_id', 'c.name'])
      .select(Object.entries(STOCK).map(([name, figure]) => figure.as(name as keyof typeof STOCK)))
      .where(inScope(actor, 'c.store_id', store_id))
      .where(matches(keyword, 'c.search_text'))
      .where(filterBy('c.id', id)),
  sortable: { id: 'c.id', name: 'c.name_sort', ...STOCK },
  present: asStored,
});

// Today's balance less what came after, so that a recent page reads no older history.
const BALANCE_AFTER = sql<number>`((select quantity from container_balances
    where party_id = e.party_id and container_id = e.container_id)
  - (select ${sumOf('x.quantity')} from container_entries as x
    where x.party_id = e.party_id and x.container_id = e.container_id
      and x.date >= e.date and (x.date > e.date or x.id > e.id)))`;

export const entryList = defineList({
  filters: {
    ...FILTERS,
    ...DateFilters,
    own: FlagField.optional().meta({
      description: "1 is only the store's own empties, and 0 only the parties' entries",
    }),
  },
  item: z
    .object({
      ...ENTRY_OUTPUT,
      ...HELD_OUTPUT,
      type: z.enum(MOVE_TYPES).nullable().meta({ description: "A move's" }),
      party_code: out.maybeText,
      party_name: out.maybeText.meta({ description: "Null for the store's own empties" }),
      quantity: out.count,
      deposit: out.money,
      balance: out.count.meta({ description: "That party's quantity of that container after this entry" }),
    })
    .meta({ id: 'ContainerEntry' }),
  select: ({ db, actor }, filters) =>
    db
      .selectFrom('container_entries as e')
      .innerJoin('documents as d', 'd.id', 'e.document_id')
      .innerJoin('containers as c', 'c.id', 'e.container_id')
      .leftJoin('parties as p', 'p.id', 'e.party_id')
      .selectAll('e')
      .select([...HELD_COLUMNS, 'd.code', 'd.kind as document_kind', BALANCE_AFTER.as('balance')])
      .select(sql<MoveType | null>`(select type from container_moves where document_id = d.id)`.as('type'))
      .where(inScope(actor, 'e.store_id', filters.store_id))
      .where(within('e.date', rangeOf(filters)))
      .where(filterBy('e.party_id', filters.agency_id ?? filters.supplier_id))
      .where(filterBy(flagOf(sql`p.id is null`), filters.own))
      .where(matchesHeld(actor, filters)),
  sortable: {
    id: 'e.id',
    date: 'e.date',
    code: 'd.code',
    party_name: lookUp('parties', 'name_sort', 'e.party_id'),
    container_name: 'c.name_sort',
    quantity: 'e.quantity',
    deposit: 'e.deposit',
  },
  newestFirstBy: 'date',
  present: asStored,
});
