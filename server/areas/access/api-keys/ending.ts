import type { KeyEnding } from '../../../../domain/api-keys';
import { filterBy } from '../../../db/expressions';
import { type Author, recordChanges } from '../../../http/audit';

/** Ends an account's keys for good, or with no account everyone's. They stay on the list, which says why. */
export async function endApiKeys(author: Author, ended_by: KeyEnding, accountId?: number): Promise<void> {
  const ended = await author.db
    .updateTable('api_keys')
    .set({ token_hash: null, ended_by })
    .where('ended_by', 'is', null)
    .where(filterBy('account_id', accountId))
    .returning(['id', 'home_id as storeId', 'name as label'])
    .execute();
  await recordChanges(
    author,
    ended.map((key) => ({ ...key, entity: 'api_key', action: 'changed', after: { ended_by } })),
  );
}
