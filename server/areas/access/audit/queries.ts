import { sql } from 'kysely';
import { z } from 'zod';
import { AUDIT_ACTIONS, AUDIT_AREAS, AUDITED_ENTITIES } from '../../../../domain/audit';
import { duringDays, filterBy, lookUp, matches } from '../../../db/expressions';
import { authorize, demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { IdText } from '../../../http/fields';
import { DateFilters, defineList, IdFilter, Keyword, rangeOf } from '../../../http/list';
import { inScopeOrStoreless } from '../../../http/scope';
import { presentEntries as present } from './present';
import { AuditEntry } from './schema';

/** A deleted store's name is on the entry of its deletion. */
const STORE_NAME = sql<string | null>`coalesce(${lookUp('stores', 'name', 't.store_id')},
  (select label from audit_trail where entity_id = t.store_id and entity = 'store' and action = 'deleted'))`;

function selectTrail({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('audit_trail as t')
    .selectAll('t')
    .select(STORE_NAME.as('store_name'))
    .where(inScopeOrStoreless(actor, 't.store_id', storeId));
}

export const auditList = defineList({
  filters: {
    keyword: Keyword,
    entity: z.enum(AUDITED_ENTITIES).optional(),
    action: z.enum(AUDIT_ACTIONS).optional(),
    account_id: IdFilter,
    ...DateFilters,
  },
  item: AuditEntry,
  select: (context, filters) =>
    selectTrail(context, filters.store_id)
      .where(matches(filters.keyword, 't.search_text'))
      .where(filterBy('t.entity', filters.entity))
      .where(filterBy('t.action', filters.action))
      .where(filterBy('t.account_id', filters.account_id))
      .where(duringDays('t.created_at', rangeOf(filters))),
  tally: {
    knows: [],
    select: ({ db, actor }, { store_id }) =>
      db
        .selectFrom('audit_tallies as t')
        .select('t.store_id')
        .where(inScopeOrStoreless(actor, 't.store_id', store_id)),
  },
  sortable: {
    id: 't.id',
    created_at: 't.id',
    account_name: 't.account_name',
    action: 't.action',
    entity: 't.entity',
    label: 't.search_text',
  },
  present,
});

export const recordHistory = defineList({
  filters: { entity: z.enum(AUDITED_ENTITIES), entity_id: IdText },
  item: AuditEntry,
  select(context, { entity, entity_id, store_id }) {
    demand(context.actor, `${AUDIT_AREAS[entity]}-list`);
    if (entity === 'api_key') authorize(context.actor, { permission: 'owner' });
    return selectTrail(context, store_id).where((eb) =>
      eb.and({ 't.entity': entity, 't.entity_id': entity_id }),
    );
  },
  sortable: { id: 't.id', created_at: 't.id' },
  present,
});
