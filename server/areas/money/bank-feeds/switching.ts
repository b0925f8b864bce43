import type { Db } from '../../../db/types';
import type { Author } from '../../../http/audit';
import { invalid } from '../../../messages/refusals';

/** No token goes to SePay's other address, and test transfers never stand in the books beside real ones. */
export async function changeFeedKind({ db }: Author): Promise<void> {
  const lines = db.selectFrom('bank_lines').select('id').where('feed_id', 'is not', null);
  const inUse = await db
    .selectFrom('bank_feeds')
    .select('id')
    .unionAll(lines.where('status', '<>', 'ignored'))
    .limit(1)
    .executeTakeFirst();
  if (inUse) throw invalid('mode', 'feed_in_use');
}

export async function resumeFeeds(db: Db): Promise<void> {
  await db
    .updateTable('bank_feeds')
    .set({ due_at: '', failure: null, failing_since: null })
    .where('failure', '=', 'off')
    .execute();
}
