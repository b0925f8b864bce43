import { z } from 'zod';
import { distinct } from '../../../../domain/collections';
import { KINDS } from '../../../../domain/documents';
import { LIMITS } from '../../../../domain/limits';
import { formatQuantity } from '../../../../domain/quantity';
import { type Change, CURSOR_FORM, readChanges } from '../../../http/changes';
import type { Context } from '../../../http/context';
import { refusedWith } from '../../../http/fields';
import { IdFilter, PagingFields } from '../../../http/list';
import { out } from '../../../http/replies';
import { type Call, reportRoute, type Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { found, invalid } from '../../../messages/refusals';
import { concerns, FEED_TYPES, loggedAs, sightOf, sourcesFor } from './sight';

const USUAL_PAGE_SIZE = 100;
/** A cursor grows with its stores, and must fit in an address. */
const MAX_STORES = 1_000;
const MAX_CURSOR_LENGTH = 15_000;

const Query = z.object({
  after: z
    .string()
    .max(MAX_CURSOR_LENGTH)
    .refine((text) => CURSOR_FORM.test(text), refusedWith('cursor_malformed'))
    .optional()
    .meta({ description: 'A `cursor` of an earlier reply. Without it, from the start' }),
  store_id: IdFilter,
  per_page: PagingFields.per_page.meta({ description: `${USUAL_PAGE_SIZE} by default` }),
});

const FeedEntry = z
  .object({
    cursor: out.text.meta({ description: 'Goes on after this change' }),
    type: z.enum(FEED_TYPES),
    id: out.id,
    action: z
      .enum(['changed', 'stock_changed', 'deleted'])
      .meta({ description: 'A new record is `changed`' }),
    store_id: out.id,
  })
  .meta({ id: 'FeedEntry' });

const Feed = z.object({
  data: z.array(FeedEntry),
  meta: z.object({
    cursor: out.text.meta({ description: 'Goes on after this page. Keep it, also when the page is empty' }),
    has_more: z.boolean(),
    store_ids: z.array(out.id).meta({ description: 'The stores that are followed now' }),
    types: z.array(z.enum(FEED_TYPES)).meta({ description: 'Those that the caller may list now' }),
  }),
});

function actionOf({ type, is_deleted }: Change): z.input<typeof FeedEntry>['action'] {
  if (is_deleted) return 'deleted';
  return type === 'stock' ? 'stock_changed' : 'changed';
}

async function feedFor(
  { db, actor }: Context,
  { query, services }: Call<z.output<typeof Query>>,
): Promise<z.input<typeof Feed>> {
  const stores = db
    .selectFrom('stores')
    .select('id')
    .where(inScope(actor, 'id', query.store_id));
  const storeIds = (await stores.orderBy('id').execute()).map(({ id }) => id);
  if (storeIds.length > MAX_STORES)
    throw invalid('store_id', 'too_many_stores_to_follow', { max: formatQuantity(MAX_STORES) });

  const sources = sourcesFor(actor);
  const { changes, ...page } = await readChanges(services.database, {
    storeIds,
    after: query.after,
    size: Math.min(query.per_page ?? USUAL_PAGE_SIZE, LIMITS.pageSize),
    wanted: concerns(actor, sources),
    viewpoint: FEED_TYPES,
    sight: sightOf(actor, sources),
  });
  const types = new Map(sources.flatMap((source) => loggedAs(actor, source).map((as) => [as, source.type])));
  return {
    data: changes.map((change) => ({
      ...change,
      type: found(types.get(change.type)),
      id: change.record_id,
      action: actionOf(change),
    })),
    meta: { ...page, store_ids: storeIds, types: sources.map(({ type }) => type) },
  };
}

export const feedRoutes: Route[] = [
  reportRoute(
    {
      path: '/changes',
      name: 'listChanges',
      summary:
        'The last change of each record that the caller may list, in commit order. A 410 means start again',
      permission: distinct(
        (['product', 'customer', 'supplier', ...Object.values(KINDS).map(({ area }) => area)] as const).map(
          (area) => `${area}-list` as const,
        ),
      ),
      salesStaff: true,
      query: Query,
      response: Feed,
    },
    feedFor,
  ),
];
