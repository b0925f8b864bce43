import { sentOr } from '../../../db/names';
import type { Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { stores } from './queries';

type Terms = Pick<Row<'stores'>, 'status' | 'expired_at'>;

/**
 * A store's branches, and theirs, follow a change of its status or expiry, so that opening one is no way round either.
 * A branch to which the Super Admin gave another date keeps it, and one that was locked by itself stays locked.
 */
export async function passOnTerms(
  context: Context,
  former: Terms & { id: number },
  sent: Partial<Terms>,
): Promise<void> {
  const { db } = context;
  const branches = db.selectFrom('stores').select(['id', 'status', 'expired_at', 'is_locked_with_origin']);
  for (const branch of await branches.where('branch_of', '=', former.id).orderBy('id').execute()) {
    const followed = <Term extends keyof Terms>(term: Term): Terms[Term] =>
      branch[term] === former[term] ? sentOr<Terms[Term]>(sent[term], branch[term]) : branch[term];
    const hasOwnLock = branch.status === 0 && !branch.is_locked_with_origin;
    const terms = {
      status: hasOwnLock ? branch.status : followed('status'),
      expired_at: followed('expired_at'),
    };
    if (terms.status === branch.status && terms.expired_at === branch.expired_at) continue;
    const before = await stores.load(context, branch.id);
    await db
      .updateTable('stores')
      .set({ ...terms, is_locked_with_origin: terms.status === 0 && !hasOwnLock ? 1 : 0 })
      .where('id', '=', branch.id)
      .execute();
    await stores.changed(context, before);
    await passOnTerms(context, branch, terms);
  }
}
