import type { ShareBy } from '../../../../domain/landed-costs';
import type { Dong } from '../../../../domain/money';
import { filterBy } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineList, IdFilter } from '../../../http/list';
import { isCover } from '../../../ledgers/covers';
import { postLandedCost, type Share } from '../../../ledgers/landed-costs';
import { originalStockEntries } from '../../../ledgers/stock';
import { found } from '../../../messages/refusals';
import {
  codeOf,
  type Document,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  type DocumentType,
  loadLines,
  matchesDocument,
  PARTY_SORT,
  REMAINING,
  requiredParty,
  selectDocuments,
  type StoredLine,
} from '../../../documents';
import { BILL_FILTERS, billOf, matchesBill } from '../../money';
import { LandedCostRow } from './schema';

function selectLandedCosts(context: Context, storeId?: number) {
  return selectDocuments(context, ['landed_cost'], storeId)
    .select([codeOf('charged_receipt_id').$castTo<string>().as('receipt_code'), REMAINING.as('remaining')])
    .$narrowType<{ charged_receipt_id: number; vat: number; share_by: ShareBy }>();
}

function toRow(row: SelectedBy<typeof selectLandedCosts>) {
  const supplier = requiredParty(row);
  return {
    ...row,
    ...billOf(row),
    supplier,
    supplier_id: supplier.id,
    receipt_id: row.charged_receipt_id,
    value: row.sub_total,
  };
}

/** A household cannot deduct the VAT that it pays, so that is part of its cost. */
export function costShare(
  { vat_is_cost }: Pick<Document, 'vat_is_cost'>,
  line: Pick<StoredLine, 'net' | 'tax'>,
): Dong {
  return line.net + (vat_is_cost ? line.tax : 0);
}

export async function loadShares(
  { db }: Context,
  document: Pick<Document, 'id' | 'vat_is_cost'>,
): Promise<Share[]> {
  return (await loadLines(db, document.id)).map((line) => ({
    line_id: line.id,
    product_id: line.product_id,
    received: line.base_quantity,
    value: costShare(document, line),
  }));
}

async function loadLandedCost(context: Context, id: number) {
  const row = found(await selectLandedCosts(context).where('d.id', '=', id).executeTakeFirst());
  const entries = await originalStockEntries(context.db, { document_id: id, store_id: row.store_id });
  const sold = new Map(entries.filter(isCover).map(({ line_id, value }) => [line_id, -value]));
  const items = (await loadLines(context.db, id)).map((line) => {
    const [share, to_cost_of_sales = 0] = [costShare(row, line), sold.get(line.id)];
    return { ...line, share, to_cost_of_sales, to_stock: share - to_cost_of_sales };
  });
  return { ...toRow(row), items };
}

export type LandedCostView = Awaited<ReturnType<typeof loadLandedCost>>;

export const landedCostType: DocumentType<LandedCostView> = {
  kinds: ['landed_cost'],
  linesField: 'value',
  records: documentRecords('landed_cost', {
    load: loadLandedCost,
    facts: (charge) => ({
      ...documentFacts(charge),
      ...billOf(charge),
      ...pick(charge, ['vat', 'share_by']),
      stock_in: charge.receipt_code,
    }),
  }),
  reverseStock: async (context, document, _, posting) =>
    postLandedCost(context.db, posting, await loadShares(context, document)),
};

export const landedCostList = defineList({
  filters: { ...DOCUMENT_FILTERS, ...BILL_FILTERS, supplier_id: IdFilter, receipt_id: IdFilter },
  item: LandedCostRow,
  select: (context, filters) =>
    selectLandedCosts(context, filters.store_id)
      .where(matchesDocument(filters))
      .where(matchesBill(filters))
      .where(filterBy('d.party_id', filters.supplier_id))
      .where(filterBy('d.charged_receipt_id', filters.receipt_id)),
  tally: documentTally(() => ['landed_cost']),
  sortable: {
    ...DOCUMENT_SORTING,
    receipt_code: codeOf('charged_receipt_id'),
    supplier: PARTY_SORT,
    value: 'd.sub_total',
    total_vat: 'd.total_vat',
    total: 'd.total',
  },
  present: (_, rows) => rows.map(toRow),
});
