import { firstOfMonth, today, type Day } from '../../../../domain/dates';
import { listPath } from '../../../editor/links/listPath';
import type { PartyField } from '../../../editor/useParty';
import { recordPath } from '../../../records';

export const STATEMENT_PATH = '/debt/statement';

/** A statement covers this month. This filter stretches it back to the oldest unpaid document. */
export function backToOldestDebt(oldestDebt: Day | null): Record<string, string> {
  return oldestDebt && oldestDebt < firstOfMonth(today()) ? { 'date[startDate]': oldestDebt } : {};
}

export function statementPath(
  party: { agency_id?: number; supplier_id?: number },
  oldestDebt: Day | null = null,
): string {
  return listPath(STATEMENT_PATH, { ...party, ...backToOldestDebt(oldestDebt) });
}

/** Sales staff have no page of statements, and find an agent's on its own page. */
export function statementOf(
  field: PartyField,
  { id, oldest_debt_date }: { id: number; oldest_debt_date: Day | null },
  isSalesStaff: boolean,
): string {
  return isSalesStaff
    ? recordPath(field, id, 'statement', backToOldestDebt(oldest_debt_date))
    : statementPath({ [field]: id }, oldest_debt_date);
}
