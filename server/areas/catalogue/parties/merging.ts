import { sql, type SqlBool } from 'kysely';
import { type Merging, sums } from '../../../http/merged-list';

/** A contact's debts in all stores. Only the stores that it has dealt with count. */
export const BY_CONTACT = {
  key: 'contact_id',
  figures: sums(['debt', 'payments', 'traded']),
  counts: sql<SqlBool>`(part.debt <> 0 or part.payments <> 0)`,
} satisfies Merging;
