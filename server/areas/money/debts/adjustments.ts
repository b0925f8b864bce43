import { z } from 'zod';
import { today } from '../../../../domain/dates';
import { ADJUSTMENT_KINDS } from '../../../../domain/documents';
import { CHANGE_INVOICE_STATUSES } from '../../../../domain/invoices';
import { LIMITS } from '../../../../domain/limits';
import { taxOn } from '../../../../domain/totals';
import { filterBy } from '../../../db/expressions';
import { flag } from '../../../db/flag';
import type { SelectedBy } from '../../../db/rows';
import type { Context } from '../../../http/context';
import { Id, refusedWith, requiredText, VatRate } from '../../../http/fields';
import { defineList, IdFilter } from '../../../http/list';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { lockStore } from '../../../http/scope';
import { postDebt } from '../../../ledgers/debt';
import { postSales } from '../../../ledgers/sales';
import { found, invalid } from '../../../messages/refusals';
import {
  checkDate,
  checkNotBefore,
  checkTotal,
  codeOf,
  type Document,
  DOCUMENT_FILTERS,
  DOCUMENT_OUTPUT,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  type DocumentType,
  DRAFT_INPUT,
  DUE_DATE_INPUT,
  DUE_DATE_OUTPUT,
  dueDateOf,
  insertApproved,
  matchesDocument,
  partiesOf,
  PARTY_SORT,
  PartyRef,
  selectDocuments,
  type StoredDocument,
} from '../../../documents';
import {
  CHANGE_INVOICE_COLUMNS,
  CHANGE_INVOICE_OUTPUT,
  CHANGE_INVOICE_STATUS,
  noteAwaitedInvoices,
} from '../invoicing';
import { chargesOf, checkOrderCredit, rebateRates } from '../order-credits';
import { checkNamedDocument, namedParty } from '../vouchers';
import { checkedRate, checkWriteOff } from './adjustments-limits';

export const AdjustmentCreate = z
  .object({
    store_id: DRAFT_INPUT.store_id,
    date: DRAFT_INPUT.date,
    ...DUE_DATE_INPUT,
    agency_id: Id.nullish(),
    supplier_id: Id.nullish(),
    kind: z.enum(ADJUSTMENT_KINDS),
    value: z
      .int()
      .min(1 - LIMITS.money)
      .max(LIMITS.money - 1)
      .refine((value) => value !== 0, refusedWith('not_zero'))
      .meta({ description: 'The net; below 0 lowers the debt' }),
    vat: VatRate.nullish().meta({
      description: "0 by default. For a `price` on an order, that order's rate with the most left on it",
    }),
    note: requiredText(LIMITS.note),
    order_id: Id.nullish(),
  })
  .meta({ id: 'DebtAdjustmentCreate' });

const Shown = z.object({
  ...DOCUMENT_OUTPUT,
  ...CHANGE_INVOICE_OUTPUT,
  ...DUE_DATE_OUTPUT,
  kind: z.enum(ADJUSTMENT_KINDS),
  agency_id: out.maybeNumber,
  agency: PartyRef.nullable(),
  supplier_id: out.maybeNumber,
  supplier: PartyRef.nullable(),
  order_id: out.maybeNumber,
  order_code: out.maybeText,
  value: out.money,
  vat: out.maybeNumber,
  total_vat: out.money,
  total: out.money,
});

// To the API, an adjustment's `kind` is what the table of all documents calls its `adjustment_kind`.
export const Adjustment = z
  .preprocess((stored: StoredDocument) => ({ ...stored, kind: stored.adjustment_kind }), Shown)
  .meta({ id: 'DebtAdjustment' });

function selectAdjustments(context: Context, storeId?: number) {
  return selectDocuments(context, ['debt_adjustment'], storeId).select([
    ...CHANGE_INVOICE_COLUMNS,
    codeOf('corrected_order_id').as('order_code'),
  ]);
}

function toAdjustment(row: SelectedBy<typeof selectAdjustments>) {
  return {
    ...row,
    ...partiesOf(row),
    value: row.sub_total,
    order_id: row.corrected_order_id,
  };
}

async function findOrder(context: Context, id: number): Promise<Document> {
  return found(await selectDocuments(context, ['order']).where('d.id', '=', id).executeTakeFirst());
}

/** Later credits may have used the room that a rise of an order's price gave. */
async function checkCancellable(context: Context, adjustment: Document): Promise<void> {
  const { corrected_order_id, adjustment_kind, vat, sub_total: net, total_vat: tax } = adjustment;
  if (corrected_order_id === null || net < 0) return;
  const credit = { vat: adjustment_kind === 'price' ? vat : null, net, tax };
  await checkOrderCredit(context.db, await findOrder(context, corrected_order_id), [credit], 'order_id');
}

export const adjustmentType: DocumentType<ReturnType<typeof toAdjustment>> = {
  kinds: ['debt_adjustment'],
  linesField: 'value',
  beforeCancel: checkCancellable,
  records: documentRecords('debt_adjustment', {
    load: async (context, id) =>
      toAdjustment(found(await selectAdjustments(context).where('d.id', '=', id).executeTakeFirst())),
    facts: (adjustment) => ({
      ...documentFacts(adjustment),
      kind: adjustment.adjustment_kind,
      vat: adjustment.vat,
      order_code: adjustment.order_code,
    }),
  }),
};

export const adjustmentList = defineList({
  filters: {
    ...DOCUMENT_FILTERS,
    kind: z.enum(ADJUSTMENT_KINDS).optional(),
    party: z.enum(['agent', 'supplier']).optional(),
    invoice_status: z.enum(CHANGE_INVOICE_STATUSES).optional(),
    agency_id: IdFilter,
    supplier_id: IdFilter,
  },
  item: Adjustment,
  select: (context, filters) =>
    selectAdjustments(context, filters.store_id)
      .where(matchesDocument(filters))
      .where(filterBy('d.adjustment_kind', filters.kind))
      .where(filterBy('p.kind', filters.party))
      .where(filterBy(CHANGE_INVOICE_STATUS, filters.invoice_status))
      .where(filterBy('d.party_id', filters.agency_id))
      .where(filterBy('d.party_id', filters.supplier_id)),
  tally: documentTally(() => ['debt_adjustment']),
  sortable: {
    ...DOCUMENT_SORTING,
    kind: 'd.adjustment_kind',
    party: PARTY_SORT,
    value: 'd.sub_total',
    total_vat: 'd.total_vat',
    total: 'd.total',
  },
  present: (_, rows) => rows.map(toAdjustment),
});

export async function adjustDebt(
  context: Context,
  input: z.output<typeof AdjustmentCreate>,
): Promise<ReturnType<typeof toAdjustment>> {
  const { db } = context;
  const { kind, value: net, note, order_id } = input;
  const date = input.date ?? today();
  const store = await lockStore(context, input.store_id);
  checkDate([store], date);
  const party = await namedParty(context, store.id, input);
  if (!party) throw invalid('agency_id', 'one_party');
  const order = await checkNamedDocument(db, party, 'order_id', order_id);
  if (order) checkNotBefore(order, date);

  const isSales = kind === 'price' && party.kind === 'agent';
  const chargesVat = !isSales || store.is_company === 1;
  const vat =
    isSales && order
      ? await checkedRate(db, order, { net, sent: input.vat, chargesVat })
      : ((chargesVat ? input.vat : null) ?? 0);
  const tax = taxOn(net, vat);
  const total = net + tax;
  checkTotal(total, 'value');
  if (kind === 'write_off') await checkWriteOff(db, party, { total, date, order });
  if (input.due_date && total < 0) throw invalid('due_date', 'nothing_falls_due');
  // A rise of an order's price falls due with the order, or at once if that has passed.
  const withOrder = order && (order.due_date !== null && order.due_date > date ? order.due_date : date);
  const due_date =
    total > 0 ? dueDateOf({ date, adjustment_kind: kind }, input.due_date ?? withOrder, party) : null;
  const { sales_id } = order ?? party;
  const fields = {
    vat_is_cost: flag(party.kind === 'supplier' && !store.is_company),
    store_id: store.id,
    date,
    due_date,
    note,
    vat,
    sales_id,
    party_id: party.id,
    corrected_order_id: order_id,
    sub_total: net,
    total_vat: tax,
    total,
  };
  const { posting } = await insertApproved(
    context,
    { ...fields, kind: 'debt_adjustment', adjustment_kind: kind },
    note,
  );
  await postDebt(db, posting, { party, amount: total, due_date, settles_id: total < 0 ? order_id : null });
  if (order) await noteAwaitedInvoices(db, order.id);
  if (isSales)
    await postSales(db, posting, {
      party_id: party.id,
      sales_id,
      lines: [{ line_id: null, product_id: null, quantity: 0, vat, net, tax, cost: 0 }],
    });
  return adjustmentType.records.created(context, posting.document_id);
}

export const rebateRatesRoute: Route = readRoute(
  {
    path: '/debt-adjustments/order-rates/:id',
    name: 'listRebateRates',
    summary: "An order's VAT rates, each with the largest rebate that it can still take",
    permission: 'debt-update',
    data: z.array(z.object({ vat: out.count, largest: out.money.meta({ description: 'Before VAT' }) })),
  },
  async (context, { id }) => rebateRates(await chargesOf(context.db, (await findOrder(context, id)).id)),
);
