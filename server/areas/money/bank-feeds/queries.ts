import type { FeedFailure } from '../../../../domain/bank-feeds';
import { formatDay } from '../../../../domain/dates';
import { lookUp } from '../../../db/expressions';
import { ago } from '../../../db/instants';
import type { SelectedBy } from '../../../db/rows';
import { ownsBusiness } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { inScope, ownsStore } from '../../../http/scope';
import { found, notFound } from '../../../messages/refusals';
import { accountsOf, type Feed } from './accounts';

/** These need a person. Any other failure is given some time to pass. */
export const LASTING: readonly (FeedFailure | null)[] = ['off', 'no_token', 'token_refused'];
const PATIENCE_MS = 10 * 60_000;

function isFailing({ failure, failing_since }: Feed): boolean {
  return LASTING.includes(failure) || (failing_since !== null && failing_since < ago(PATIENCE_MS));
}

/** Those of the businesses of the caller's stores, or of one store. */
function selectFeeds({ db, actor }: Context, storeId?: number) {
  const businesses = db
    .selectFrom('stores')
    .select('business_id')
    .where(inScope(actor, 'id', storeId));
  return db
    .selectFrom('bank_feeds as e')
    .innerJoin('stores as s', 's.id', 'e.store_id')
    .selectAll('e')
    .select(['s.business_id', lookUp<string | null>('accounts', 'name', 'e.author_id').as('author_name')])
    .where('s.business_id', 'in', businesses)
    .orderBy('e.id');
}

/** A token may cover private accounts, so only the business's owners see more than those of their own stores' funds. */
async function present(context: Context, feed: SelectedBy<typeof selectFeeds>) {
  const is_editable = await ownsBusiness(context, feed.business_id);
  const { accounts } = await accountsOf(context.db, feed);
  const own = accounts
    .filter(({ fund }) => fund && ownsStore(context.actor, fund.store_id))
    .map((account) => ({ ...account, funds: [] }));
  return { ...feed, is_editable, accounts: is_editable ? accounts : own };
}

export type FeedView = Awaited<ReturnType<typeof present>>;

export async function listFeeds(context: Context, storeId?: number): Promise<FeedView[]> {
  const feeds = [];
  for (const feed of await selectFeeds(context, storeId).execute()) feeds.push(await present(context, feed));
  return feeds.filter(({ is_editable, accounts }) => is_editable || accounts.length > 0);
}

export const bankFeeds = defineEntity<FeedView>({
  name: 'bank_feed',
  async load(context, id) {
    const feed = await present(
      context,
      found(await selectFeeds(context).where('e.id', '=', id).executeTakeFirst()),
    );
    if (!feed.is_editable) throw notFound();
    return feed;
  },
  label: () => 'SePay',
  facts: ({ author_name, accounts }) => ({
    feed_author: author_name,
    funds: accounts.flatMap(({ fund, starts_on }) =>
      fund ? [`${fund.name} · ${fund.store_name} · ${formatDay(starts_on)}`] : [],
    ),
  }),
});

/** The caller's connected funds whose transfers are not coming in. */
export async function stalledFunds(context: Context, storeId?: number) {
  return (await listFeeds(context, storeId)).flatMap((feed) =>
    feed.accounts.flatMap(({ fund, hold }) => {
      const trouble = hold ?? (isFailing(feed) ? feed.failure : null);
      return fund && trouble && fund.store_id === (storeId ?? fund.store_id) ? [{ ...fund, trouble }] : [];
    }),
  );
}
