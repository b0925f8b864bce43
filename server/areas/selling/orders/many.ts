import { sql } from 'kysely';
import { z } from 'zod';
import { byId, distinct } from '../../../../domain/collections';
import type { Language } from '../../../../domain/languages';
import { LIMITS } from '../../../../domain/limits';
import { formatQuantity } from '../../../../domain/quantity';
import { MAX_ORDERS, ORDER_WARNINGS } from '../../../../domain/trips';
import { countOf } from '../../../db/expressions';
import { orRefusal, rehearse } from '../../../http/attempts';
import type { Context } from '../../../http/context';
import { wordRefusal } from '../../../http/error-handler';
import { FlagField, Id, listOf } from '../../../http/fields';
import { out } from '../../../http/replies';
import { type Route, writeRoute } from '../../../http/route';
import { lockStores } from '../../../http/scope';
import { inBatches } from '../../../intake/pace';
import { invalid, Refusal } from '../../../messages/refusals';
import { message, translate } from '../../../messages/translate';
import type { Paper } from '../../../print/paper';
import { checkIsDraft, linesWhere, selectDocuments } from '../../../documents';
import { printed, type Printed } from '../../../papers';
import { overdueOf } from '../../catalogue';
import { approveOrder } from './approval';
import { orderPaper, OrderPrinting } from './paper';

export const OrderIds = listOf(Id, { max: MAX_ORDERS });
export const SlipChoices = OrderPrinting.pick({ paper: true, hideCols: true, with_debt: true });

const MAX_PRINTED_LINES = 5 * LIMITS.lines;

const ApprovalOutcome = z
  .object({
    id: out.id,
    ok: z.boolean(),
    message: out.text,
    total: out.money.nullable().meta({ description: 'As it was posted, at the prices of its day' }),
    warnings: z.array(z.enum(ORDER_WARNINGS)),
  })
  .meta({ id: 'ApprovalOutcome' });
type Outcome = z.input<typeof ApprovalOutcome>;

const Approvals = z.object({
  ids: OrderIds,
  versions: OrderIds.optional().meta({
    description: 'Those last read, in the order of `ids`. An order that has changed since is refused',
  }),
  dry_run: FlagField.optional().meta({ description: 'Gives the same answers, and posts nothing' }),
});

async function approveInTurn(
  context: Context,
  { ids, versions }: z.output<typeof Approvals>,
  language: Language,
): Promise<Outcome[]> {
  const { db } = context;
  const orders = selectDocuments(context, ['order'])
    .select(linesWhere(sql`is_gift = 1`).as('gifts'))
    .where('d.id', 'in', ids);
  const storeIds = distinct((await orders.execute()).map(({ store_id }) => store_id));
  // All at once, so that two such calls cannot wait for each other.
  if (storeIds.length > 0) await lockStores(context, storeIds);
  const drafts = byId(await orders.execute());

  const outcomes: Outcome[] = [];
  for (const [index, id] of ids.entries()) {
    const draft = drafts.get(id);
    const overdue = draft?.party_id && !draft.party_is_default ? await overdueOf(db, draft.party_id) : 0;
    const result = await orRefusal(db, async () => {
      // Not as the approval's `version`, which would refuse today's prices too.
      if (draft) checkIsDraft(draft, versions?.[index]);
      return approveOrder(context, id, {});
    });
    const isRefused = result instanceof Refusal;
    const problems = isRefused ? result.problems : [];
    const found = {
      short: problems.some(({ field }) => field.endsWith('.quantity')),
      over_limit: problems.some(({ field }) => field === 'over_limit'),
      overdue: overdue > 0,
      repriced: !isRefused && result.total !== draft?.total,
      gift: isRefused ? Boolean(draft?.gifts) : result.details.some((line) => line.is_gift),
    };
    outcomes.push({
      id,
      ok: !isRefused,
      message: isRefused ? wordRefusal(language, result).message : translate(language, message('success')),
      total: isRefused ? null : result.total,
      warnings: ORDER_WARNINGS.filter((name) => found[name]),
    });
  }
  return outcomes;
}

/** The papers of orders, in the order given. */
export async function slipsOf(
  context: Context,
  ids: number[],
  choices: z.output<typeof SlipChoices> & Pick<Printed, 'format'>,
): Promise<Paper[]> {
  const { lines } = await context.db
    .selectFrom('document_lines')
    .select(countOf().as('lines'))
    .where(
      'document_id',
      'in',
      selectDocuments(context, ['order']).clearSelect().select('d.id').where('d.id', 'in', ids),
    )
    .executeTakeFirstOrThrow();
  if (lines > MAX_PRINTED_LINES)
    throw invalid('ids', 'too_long_to_print', { max: formatQuantity(MAX_PRINTED_LINES) });
  const papers: Paper[] = [];
  await inBatches(
    distinct(ids),
    async (batch) => {
      for (const id of batch) papers.push(await orderPaper(context, { ...choices, id }));
    },
    { meter: context.meter, size: 1 },
  );
  return papers;
}

export const manyOrderRoutes: Route[] = [
  writeRoute(
    {
      method: 'POST',
      path: '/orders/approve-many',
      name: 'approveOrders',
      summary: 'Approve drafts in the order given. Each posts or is refused on its own',
      permission: 'order-update',
      body: Approvals,
      data: z.array(ApprovalOutcome),
    },
    (context, { body, language }) => {
      const approve = (): Promise<Outcome[]> => approveInTurn(context, body, language);
      return body.dry_run ? rehearse(context.db, approve) : approve();
    },
  ),
  printed(OrderPrinting.omit({ id: true }).extend({ ids: OrderIds }), (context, { ids, ...choices }) =>
    slipsOf(context, ids, choices),
  )({ path: '/orders/export-pdf-many', name: 'printOrders', permission: 'order-list', salesStaff: true }),
];
