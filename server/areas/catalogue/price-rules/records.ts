import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import { distinct } from '../../../../domain/collections';
import { includesVat } from '../../../../domain/shared-prices';
import { uniqueKey } from '../../../../domain/text';
import { type Condition, filterBy, matches } from '../../../db/expressions';
import { flag } from '../../../db/flag';
import { nameColumns, sentOr } from '../../../db/names';
import { chunked } from '../../../db/rows';
import type { Row } from '../../../db/types';
import { type Facts, recordChanges } from '../../../http/audit';
import { storesBeside } from '../../../http/business-scope';
import type { Actor, Context } from '../../../http/context';
import { clearable, DayText, FlagField, Id, requiredText } from '../../../http/fields';
import { asStored, defineList, IdFilter, Keyword } from '../../../http/list';
import { Named, out } from '../../../http/replies';
import { inScope, lockStore, type StoreRules } from '../../../http/scope';
import { keepVersions, refuseStale, Version } from '../../../http/versions';
import { found, invalid } from '../../../messages/refusals';

// What price lists and promotions share. Each belongs to a business, and is seen through one of its stores.

const TABLES = { price_list: 'price_lists', promotion: 'promotions' } as const;
type RuleEntity = keyof typeof TABLES;
keepVersions('price_list', TABLES.price_list);
keepVersions('promotion', TABLES.promotion);

export const RULE_INPUT = {
  store_id: Id.optional().meta({ description: 'The store whose product and agent ids the reply gives' }),
  version: Version,
  name: requiredText(),
  starts_on: clearable(DayText),
  ends_on: clearable(DayText),
  prices_include_vat: FlagField.optional().meta({
    description:
      "Of its prices and amounts. By default, as in the store's. Another kind of store converts them",
  }),
};
type RuleInput = Partial<z.output<z.ZodObject<typeof RULE_INPUT>>>;

export const RULE_OUTPUT = {
  id: out.id,
  business_id: out.id,
  store_id: out.id.meta({ description: 'The store whose product and agent ids these are' }),
  version: out.count,
  name: out.text,
  starts_on: out.day.nullable(),
  ends_on: out.day.nullable(),
  prices_include_vat: out.flag,
};

export const RULE_SORTING = {
  id: 'r.id',
  name: 'r.name_sort',
  starts_on: 'r.starts_on',
  ends_on: 'r.ends_on',
};

type Rule = Omit<Row<'price_lists'>, 'percent_off'> & { store_id: number };

/** The rule `r` is of the requested store's business, or of any that the caller has a store in. */
export function isVisible(actor: Actor, storeId?: number): Condition {
  return sql<SqlBool>`r.business_id in (select business_id from stores where ${inScope(actor, 'id', storeId)})`;
}

/** The requested store, or else the home store, or else the caller's first in the business of the rule `r`. */
export function seenFrom(actor: Actor, storeId?: number): RawBuilder<number> {
  return sql<number>`(select s.id from stores s where s.business_id = r.business_id and ${inScope(actor, 's.id', storeId)}
    order by s.id <> ${actor.homeStoreId}, s.id limit 1)`;
}

export function ruleOptions(entity: RuleEntity) {
  return defineList({
    filters: { search: Keyword, id: IdFilter },
    item: Named,
    select: ({ db, actor }, { store_id, search, id }) =>
      db
        .selectFrom(db.dynamic.table(TABLES[entity]).as('r'))
        .select(['r.id', 'r.name'])
        .where(isVisible(actor, store_id))
        .where(matches(search, 'r.search_text'))
        .where(filterBy('r.id', id)),
    sortable: { id: 'r.id', name: 'r.name_sort' },
    present: asStored,
  });
}

/** Locks the business of a rule, and gives the rule as it is then. */
export async function lockRule<Locked extends Rule>(
  context: Context,
  load: () => Promise<Locked>,
  version?: number,
): Promise<{ store: StoreRules; current: Locked }> {
  const store = await lockStore(context, (await load()).store_id);
  const current = await load();
  refuseStale(current, version);
  return { store, current };
}

export async function ruleColumns(
  { db }: Context,
  entity: RuleEntity,
  store: StoreRules,
  input: RuleInput,
  current?: Rule,
) {
  const name = found(input.name ?? current?.name);
  const starts_on = sentOr(input.starts_on, current?.starts_on ?? null);
  const ends_on = sentOr(input.ends_on, current?.ends_on ?? null);
  if (starts_on && ends_on && starts_on > ends_on) throw invalid('ends_on', 'range_backwards');
  const { business_id } = store;
  // A promotion may run again under its former name.
  if (entity === 'price_list' && uniqueKey(name) !== uniqueKey(current?.name ?? '')) {
    const rivals = db.selectFrom('price_lists').select('name').where('business_id', '=', business_id);
    if ((await rivals.execute()).some((rival) => uniqueKey(rival.name) === uniqueKey(name)))
      throw invalid('name', 'already_taken');
  }
  const prices_include_vat =
    input.prices_include_vat ?? current?.prices_include_vat ?? flag(includesVat(store));
  return { ...nameColumns(name), business_id, starts_on, ends_on, prices_include_vat };
}

/** By the id of a product or an agent, in any of the caller's stores of the business: its item or contact. */
export async function sharedIds(
  { db, actor }: Context,
  storeId: number,
  kind: 'product' | 'agent',
  ids: readonly number[],
): Promise<Map<number, number>> {
  const load = (chunk: number[]) =>
    kind === 'product'
      ? db
          .selectFrom('products')
          .select(['id', 'store_id', 'item_id as shared_id'])
          .where('id', 'in', chunk)
          .execute()
      : db
          .selectFrom('parties')
          .select(['id', 'store_id', 'contact_id as shared_id'])
          .where('id', 'in', chunk)
          .where('kind', '=', kind)
          .execute();
  const own = db.selectFrom('stores').select('id').where('id', 'in', storesBeside(storeId));
  const storeIds = new Set((await own.where(inScope(actor, 'id')).execute()).map(({ id }) => id));
  const shared = new Map<number, number>();
  for (const chunk of chunked(distinct(ids)))
    for (const row of await load(chunk)) if (storeIds.has(row.store_id)) shared.set(row.id, row.shared_id);
  return shared;
}

export function ruleFacts({ name, starts_on, ends_on, prices_include_vat }: Rule): Facts {
  return { name, starts_on, ends_on, prices_include_vat };
}

/** Gives the rule with the version that the entry has raised. Without `after` it is being deleted. */
export async function recordRule<Saved extends Rule>(
  context: Context,
  entity: RuleEntity,
  rule: Saved,
  { before, after }: { before?: Facts; after?: Facts },
): Promise<Saved> {
  const action = before ? (after ? 'changed' : 'deleted') : 'created';
  const subject = { entity, id: rule.id, storeId: rule.store_id, label: rule.name };
  const entries = await recordChanges(context, [{ ...subject, action, before, after }]);
  return action === 'changed' ? { ...rule, version: rule.version + entries } : rule;
}
