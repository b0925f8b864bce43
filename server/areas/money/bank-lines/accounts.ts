import type { Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { inScope, lockStore, type StoreRules } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import { requireFund } from '../funds';

type Fund = Pick<Row<'funds'>, 'id' | 'store_id' | 'name' | 'account_number'>;

/** A bank account whose store is locked. */
export interface Account extends Fund {
  store: StoreRules;
}

/** The active bank account that a request's `fund_id` names. */
export async function requireAccount({ db, actor }: Context, fund_id: number): Promise<Fund> {
  const fund = await db
    .selectFrom('funds')
    .select(['id', 'store_id', 'name', 'account_number'])
    .where('id', '=', fund_id)
    .where(inScope(actor, 'store_id'))
    .executeTakeFirst();
  if (!fund) throw invalid('fund_id', 'unknown_choice');
  await requireFund(db, fund.store_id, { fund_id, payment_method: 'banking' });
  return fund;
}

export async function lockAccount(context: Context, fundId: number): Promise<Account> {
  const store = await lockStore(context, (await requireAccount(context, fundId)).store_id);
  return { ...(await requireAccount(context, fundId)), store };
}
