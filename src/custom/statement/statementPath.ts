import { firstOfMonth, today, type Day } from '../../../domain/dates';
import { listPath } from '../links/listPath';

export const STATEMENT_PATH = '/debt/statement';

export type PartyFilter = { agency_id?: number; supplier_id?: number };

/** A party's statement of this month, reaching back to its oldest unpaid document. */
export function statementPath(party: PartyFilter, oldestDebt?: Day | null): string {
  const isOlder = oldestDebt && oldestDebt < firstOfMonth(today());
  return listPath(STATEMENT_PATH, { ...party, 'date[startDate]': isOlder ? oldestDebt : undefined });
}
