import type { Day } from '../../../../domain/dates';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { emptiesOn } from '../../../ledgers/containers';
import { approveDocument, type Document, dueDateOf, lineFacts, type StoredLine } from '../../../documents';
import { requireParty } from '../../catalogue';
import { ofKnownContainers, storedEmpties } from '../../warehouse';
import { orderType } from './order-type';
import { deliver, forgetEmptiedLots } from './part-delivery';
import { postOrder } from './posting';
import type { OrderView } from './queries';
import { freezePrices } from './repricing';
import type { OrderApproval } from './schema';

/** A back-order waits for goods, so a due date that passes meanwhile gives way to the agent's days. */
function draftedDueDate({ due_date, split_from_id }: Document, date: Day): Day | null {
  return split_from_id !== null && due_date !== null && due_date < date ? null : due_date;
}

export function approveOrder(
  context: Context,
  id: number,
  {
    details,
    payment,
    empties: sentEmpties,
    over_limit,
    allow_overdue,
    due_date: sentDueDate,
    ...approval
  }: OrderApproval,
): Promise<OrderView> {
  if (payment) demand(context.actor, 'takings-create');
  if (over_limit || allow_overdue) demand(context.actor, 'debt-update');

  return approveDocument(context, orderType, { id, ...approval }, async (approving) => {
    const { lines: saved, posting } = approving;
    const { store_id, date } = posting;
    const restsOnDraft = approval.version !== undefined || Boolean(payment ?? details);
    const {
      order: document,
      lines: drafted,
      isChanged,
    } = await freezePrices(context, approving, { date, restsOnDraft });
    const agent = await requireParty(context, 'agent', store_id, document.party_id);
    const given = sentDueDate ?? draftedDueDate(approving.document, date);
    const due_date = dueDateOf(posting, given, agent);
    const { lines, amounts } = await deliver(context, { ...document, due_date: given }, drafted, details);
    // A refusal points at the line where the user sees it, before part delivery moved it.
    const positions = new Map(drafted.map((line) => [line.id, line.position]));
    const pathOf = (line: StoredLine): string => `details.${positions.get(line.id) ?? line.position}`;
    const payments = payment ? [{ payment, path: 'payment' }] : [];
    const empties = sentEmpties ?? (await ofKnownContainers(context.db, store_id, emptiesOn(document)));
    const empties_json = await storedEmpties(context, store_id, empties);
    const sale = {
      document: { ...document, empties_json },
      agent,
      lines,
      amounts,
      due_date,
      payments,
      pathOf,
    };
    await postOrder(context, approving, sale, { over_limit, allow_overdue });
    if (lines !== drafted) await forgetEmptiedLots(context, document.id);
    const settled = { due_date, empties_json, discount_promotion_id: document.discount_promotion_id };
    const fields = { ...amounts, ...settled, sales_id: agent.sales_id };
    return lines === drafted && !isChanged
      ? { fields, lines }
      : { fields, lines, before: { lines: lineFacts(saved) }, after: { lines: lineFacts(lines) } };
  });
}
