import type { AuditAction } from '../../domain/audit';
import { type Change, type Facts, recordChanges } from '../http/audit';
import type { Context } from '../http/context';
import type { Entity } from '../http/entity';
import type { Document } from './storage';
import { stateFacts } from './view';

/** What an approval changes besides the document's state. */
export interface FurtherFacts {
  before?: Facts;
  after?: Facts;
}

/** An approval or a cancellation, for the audit trail. */
export function changeOfState<View extends Document>(
  records: Entity<View>,
  action: AuditAction,
  [before, view]: [Document, View],
  more: FurtherFacts = {},
): Change {
  return {
    entity: records.name,
    id: view.id,
    storeId: view.store_id,
    label: view.code,
    action,
    before: { ...stateFacts(before), ...more.before },
    after: { ...stateFacts(view), ...more.after },
  };
}

/** A document that skipped its draft has the trail of one that did not. */
export async function recordMadeAndApproved<View extends Document>(
  context: Context,
  records: Entity<View>,
  view: View,
): Promise<void> {
  const draft: View = { ...view, status: 'draft', due_date: null };
  const approval = changeOfState(records, 'approved', [draft, view]);
  const creation: Change = { ...approval, action: 'created', before: undefined, after: records.facts(draft) };
  await recordChanges(context, [creation, approval]);
}
