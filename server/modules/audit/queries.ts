import { z } from 'zod';
import { AUDIT_ACTIONS, AUDIT_AREAS, AUDITED_ENTITIES } from '../../../domain/audit';
import { duringDays, filterBy, lookUp, matches } from '../../db/expressions';
import type { SelectedBy } from '../../db/rows';
import { demand, maySeeField } from '../../http/access';
import type { Context } from '../../http/context';
import { IdText } from '../../http/fields';
import { DateFilters, defineList, IdFilter, Keyword, rangeOf } from '../../http/list';
import { out } from '../../http/replies';
import { inScopeOrStoreless } from '../../http/scope';

const Value = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]).nullable();
const FieldChange = z
  .object({ field: out.text, old: Value, new: Value })
  .meta({ description: 'A secret that changed has neither value' });

export const AuditEntry = z
  .object({
    id: out.id,
    created_at: out.instant,
    store_name: out.maybeText,
    account_name: out.maybeText.meta({ description: 'Null for a command or a scheduled change' }),
    action: z.enum(AUDIT_ACTIONS),
    entity: z.enum(AUDITED_ENTITIES),
    entity_id: out.id,
    label: out.text,
    changes: z.array(FieldChange),
  })
  .meta({ id: 'AuditEntry' });

function selectTrail({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('audit_trail as t')
    .selectAll('t')
    .select(lookUp('stores', 'name', 't.store_id').as('store_name'))
    .where(inScopeOrStoreless(actor, 't.store_id', storeId));
}

function present({ actor }: Context, rows: SelectedBy<typeof selectTrail>[]): z.input<typeof AuditEntry>[] {
  return rows.map((row) => ({
    ...row,
    changes: (JSON.parse(row.changes) as z.input<typeof FieldChange>[]).filter(({ field }) =>
      maySeeField(actor, field),
    ),
  }));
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
    return selectTrail(context, store_id).where((eb) =>
      eb.and({ 't.entity': entity, 't.entity_id': entity_id }),
    );
  },
  sortable: { id: 't.id', created_at: 't.id' },
  present,
});
