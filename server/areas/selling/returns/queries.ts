import { sql } from 'kysely';
import { z } from 'zod';
import { CHANGE_INVOICE_STATUSES } from '../../../../domain/invoices';
import { filterBy, lookUp } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { defineList, IdFilter } from '../../../http/list';
import { loadCostBases } from '../../../ledgers/cost-basis';
import { restoreCovers } from '../../../ledgers/cover-releases';
import { loadHoldings } from '../../../ledgers/holdings';
import { oppositeMoves } from '../../../ledgers/stock';
import { conflict, found } from '../../../messages/refusals';
import {
  AMOUNT_SORTING,
  codeOf,
  type Document,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  type DocumentType,
  loadLines,
  matchesAnyName,
  matchesDocument,
  PARTY_SORT,
  requiredParty,
  selectDocuments,
  type StoredDocument,
} from '../../../documents';
import { CHANGE_INVOICE_COLUMNS, CHANGE_INVOICE_STATUS } from '../../money';
import { ReturnRow } from './schema';
import { loadUnearned } from './unearned';

function selectReturns(context: Context, storeId?: number) {
  return selectDocuments(context, ['return'], storeId).select([
    ...CHANGE_INVOICE_COLUMNS,
    codeOf('corrected_order_id').as('order_code'),
  ]);
}

function toReturnRow<Stored extends StoredDocument>(row: Stored) {
  const agency = requiredParty(row);
  return {
    ...row,
    type: 'refund' as const,
    agency,
    agency_id: agency.id,
    order_id: row.corrected_order_id,
  };
}

async function loadReturn(context: Context, id: number) {
  const refunded = sql<number>`(select coalesce(sum(case when kind = 'payment_voucher' then total else -total end), 0)
    from documents where paid_document_id = d.id and status = 'approved')`;
  const row = found(
    await selectReturns(context).select(refunded.as('refunded')).where('d.id', '=', id).executeTakeFirst(),
  );
  const { db } = context;
  const lines = await loadLines(db, id);
  const toValue =
    row.status === 'draft' && row.corrected_order_id === null ? lines.map((line) => line.product_id) : [];
  const holdings = await loadHoldings(db, toValue);
  const bases = await loadCostBases(db, holdings.values());
  return {
    ...toReturnRow(row),
    refunded: row.refunded,
    ...(await loadUnearned(db, row)),
    details: lines.map((line) => ({
      ...line,
      order_detail_id: line.source_line_id,
      restock: line.restock ?? 1,
      needs_cost: holdings.has(line.product_id) && !bases.has(line.product_id),
      has_unit_cost: line.unit_cost !== null,
    })),
  };
}

export type ReturnView = Awaited<ReturnType<typeof loadReturn>>;

/** A return's amounts follow on from the earlier ones of its lines, so those cannot go first. */
async function refuseUnlessNewest({ db }: Context, { id }: Document): Promise<void> {
  const postingOf = (document: string | number) =>
    sql`(select min(id) from sales_postings where document_id = ${typeof document === 'string' ? sql.ref(document) : document})`;
  const newer = await db
    .selectFrom('document_lines as own')
    .innerJoin('document_lines as other', 'other.source_line_id', 'own.source_line_id')
    .innerJoin('documents as r', 'r.id', 'other.document_id')
    .select('r.code')
    .where((eb) => eb.and({ 'own.document_id': id, 'r.status': 'approved' }))
    .where(postingOf('r.id'), '>', postingOf(id))
    .orderBy(postingOf('r.id'), 'desc')
    .executeTakeFirst();
  if (newer) throw conflict('newer_return', newer);
}

export const returnType: DocumentType<ReturnView> = {
  kinds: ['return'],
  linesField: 'details',
  records: documentRecords('return', {
    load: loadReturn,
    facts: (view) => ({
      ...documentFacts(view, view.details),
      order_code: view.order_code,
      waives_gifts: view.waives_gifts || null,
    }),
  }),
  beforeCancel: refuseUnlessNewest,
  async reverseStock({ db }, _, moveStock, posting) {
    await restoreCovers(db, posting);
    await moveStock(await oppositeMoves(db, posting));
  },
};

export const returnList = defineList({
  filters: {
    ...DOCUMENT_FILTERS,
    agency_id: IdFilter,
    order_id: IdFilter,
    invoice_status: z.enum(CHANGE_INVOICE_STATUSES).optional(),
  },
  item: ReturnRow,
  select: (context, { keyword, name, ...filters }) =>
    selectReturns(context, filters.store_id)
      .where(matchesDocument(filters))
      .where(matchesAnyName(keyword ?? name, lookUp('documents', 'search_text', 'd.corrected_order_id')))
      .where(filterBy('d.party_id', filters.agency_id))
      .where(filterBy('d.corrected_order_id', filters.order_id))
      .where(filterBy(CHANGE_INVOICE_STATUS, filters.invoice_status)),
  tally: documentTally(() => ['return']),
  sortable: {
    ...DOCUMENT_SORTING,
    ...AMOUNT_SORTING,
    agency: PARTY_SORT,
    order_code: 'd.corrected_order_id',
    invoice_status: CHANGE_INVOICE_STATUS,
  },
  present: (_, rows) => rows.map(toReturnRow),
});
