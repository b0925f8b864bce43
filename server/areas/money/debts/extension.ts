import { z } from 'zod';
import { KINDS } from '../../../../domain/documents';
import { LIMITS } from '../../../../domain/limits';
import { recordChange } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { DayText, requiredText } from '../../../http/fields';
import { out } from '../../../http/replies';
import { type Route, writeRoute } from '../../../http/route';
import { lockStoreOf } from '../../../http/scope';
import { Version } from '../../../http/versions';
import { moveDebitDueDate } from '../../../ledgers/settlement';
import { conflict, found } from '../../../messages/refusals';
import { checkDueDate, DUE_DATE_OUTPUT, selectDocuments, updateDocument } from '../../../documents';

const DueDateMove = z
  .object({ version: Version, due_date: DayText, reason: requiredText(LIMITS.note) })
  .meta({ id: 'DueDateMove' });

const Moved = z.object({ id: out.id, code: out.text, version: out.count, ...DUE_DATE_OUTPUT });

/** It posts nothing, so a locked period does not stand in its way. */
async function moveDueDate(
  context: Context,
  id: number,
  { version, due_date, reason }: z.output<typeof DueDateMove>,
): Promise<z.input<typeof Moved>> {
  await lockStoreOf(context, 'documents', id);
  const selection = selectDocuments(context, ['order', 'stock_in', 'landed_cost', 'debt_adjustment']).where(
    'd.id',
    '=',
    id,
  );
  const document = found(await selection.executeTakeFirst());
  const { code, status, date, due_date: former } = document;
  if (status === 'cancelled') throw conflict('already_cancelled', { code });
  if (status === 'draft' || date === null || former === null) throw conflict('nothing_falls_due');
  if (version !== undefined && version !== document.version) throw conflict('stale_version', { code });
  checkDueDate({ ...document, date }, due_date);
  if (due_date === former) return document;

  const first = document.first_due_date ?? former;
  const fields = { due_date, first_due_date: first === due_date ? null : first };
  await updateDocument(context, document, fields);
  await moveDebitDueDate(context.db, id, due_date);
  await recordChange(context, {
    entity: KINDS[document.kind].entity,
    id,
    storeId: document.store_id,
    label: code,
    action: 'changed',
    before: { due_date: former },
    after: { due_date, due_date_reason: reason },
  });
  return { id, code, version: document.version + 1, ...fields };
}

export const moveDueDateRoute: Route = writeRoute(
  {
    method: 'POST',
    path: '/debt/due-date/:id',
    name: 'moveDueDate',
    summary: 'Move the due date of an approved order, stock-in or upward debt adjustment',
    permission: 'debt-update',
    body: DueDateMove,
    data: Moved,
  },
  (context, { id, body }) => moveDueDate(context, id, body),
);
