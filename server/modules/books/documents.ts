import { sumBy } from '../../../domain/arithmetic';
import { byId, groupBy } from '../../../domain/collections';
import { sumOf } from '../../db/expressions';
import type { Flag } from '../../db/flag';
import type { Db } from '../../db/types';
import { pick } from '../../http/audit';
import { loadLinesOf } from '../documents';
import { addTo, compare, type Difference } from './difference';
import { type Audited, expectedEntries, expectedTotals } from './expected-entries';

async function loadEntries(db: Db, ids: number[]) {
  const of = <Entry extends { document_id: number }>(entries: Entry[]) =>
    groupBy(entries, (entry) => entry.document_id);
  const postings = db
    .selectFrom('sales_postings as s')
    .leftJoin('sales_entries as e', 'e.posting_id', 's.id')
    .selectAll('s')
    .select([
      sumOf('e.net').as('entries_net'),
      sumOf('e.tax').as('entries_tax'),
      sumOf('e.cost').as('entries_cost'),
    ])
    .where('s.document_id', 'in', ids)
    .groupBy('s.id');
  const [stock, debt, cash, sales] = await Promise.all([
    db.selectFrom('stock_entries').selectAll().where('document_id', 'in', ids).execute(),
    db.selectFrom('debt_entries').selectAll().where('document_id', 'in', ids).execute(),
    db.selectFrom('cash_entries').selectAll().where('document_id', 'in', ids).execute(),
    postings.execute(),
  ]);
  return { stock: of(stock), debt: of(debt), cash: of(cash), sales: of(sales) };
}

type Entries = Awaited<ReturnType<typeof loadEntries>>;

/** The sums of a document's original entries, or of its opposite ones. Each "gap" should be 0. */
function postedFigures(document: Audited, entries: Entries, is_reversal: Flag): Record<string, number> {
  const { id, kind } = document;
  const figures = {};
  const date = is_reversal ? document.cancel_date : document.date;
  const own = <Entry extends { is_reversal: Flag; date: string }>(all: Map<number, Entry[]>): Entry[] => {
    const found = all.get(id)?.filter((entry) => entry.is_reversal === is_reversal) ?? [];
    addTo(figures, { 'entries on another date': found.filter((entry) => entry.date !== date).length });
    return found;
  };
  const [stock, sales] = [own(entries.stock), own(entries.sales)];

  for (const entry of stock)
    addTo(figures, {
      [entry.store_id === document.store_id
        ? `quantity of product ${entry.product_id}`
        : 'quantity received']: entry.quantity,
    });
  for (const entry of own(entries.debt)) addTo(figures, { debt: entry.amount });
  for (const entry of own(entries.cash)) addTo(figures, { [`cash ${entry.flow}`]: entry.amount });
  for (const posting of sales) {
    const gap =
      Math.abs(posting.net - posting.entries_net) +
      Math.abs(posting.tax - posting.entries_tax) +
      Math.abs(posting.cost - posting.entries_cost);
    addTo(figures, {
      'sales net': posting.entries_net,
      'sales tax': posting.entries_tax,
      'gap between sales posting and entries': gap,
    });
  }

  const value = sumBy(stock, (entry) => entry.value - entry.gain);
  if (kind === 'stock_in' || kind === 'opening_stock' || document.reason === 'supplier_return') {
    addTo(figures, { 'stock value': value });
  } else {
    addTo(figures, {
      'gap between stock value and cost': value + sumBy(sales, (posting) => posting.entries_cost),
    });
  }
  return figures;
}

function asCancellation(figures: Record<string, number>, sign = 1): Record<string, number> {
  return Object.fromEntries(
    Object.entries(figures).map(([name, amount]) => [`${name} on cancelling`, sign * amount]),
  );
}

/** Each document's totals against its lines, and its entries against both. */
export async function checkDocuments(db: Db, documents: Audited[]): Promise<Difference[]> {
  const ids = documents.map(({ id }) => id);
  // Asked together: each answer that is waited for alone would wait its turn behind a sale.
  const [allLines, entries, components] = await Promise.all([
    loadLinesOf(db, ids),
    loadEntries(db, ids),
    db
      .selectFrom('document_lines as l')
      .innerJoin('line_components as c', 'c.line_id', 'l.id')
      .innerJoin('products as p', 'p.id', 'c.product_id')
      .select(['p.id', 'p.kind'])
      .where('l.document_id', 'in', ids)
      .execute(),
  ]);
  const linesOf = groupBy(allLines, (line) => line.document_id);
  const parts = byId(components);

  return documents.flatMap((document) => {
    const where = { store_id: document.store_id, subject: document.code };
    const lines = linesOf.get(document.id) ?? [];
    const expected = expectedEntries(document, lines, (productId) => parts.get(productId)?.kind);
    return [
      ...(lines.length > 0
        ? compare(where, pick(document, ['sub_total', 'total_vat', 'total']), expectedTotals(document, lines))
        : []),
      ...compare(where, postedFigures(document, entries, 0), expected),
      ...compare(
        where,
        asCancellation(postedFigures(document, entries, 1)),
        document.status === 'cancelled' ? asCancellation(expected, -1) : {},
      ),
    ];
  });
}
