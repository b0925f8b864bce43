import { negate, scale, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { amountOf, type Milli, ONE } from '../../../../domain/quantity';
import { averageValue, type Stock } from '../../../../domain/valuation';
import { lookUp, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { loadCostBases } from '../../../ledgers/cost-basis';
import { loadHoldings } from '../../../ledgers/holdings';
import { found } from '../../../messages/refusals';
import { countedLots, type Document, loadLines, type StoredLine } from '../../../documents';
import { loadAltUnits } from '../../catalogue';
import { loadBooks } from './book';

interface Correction {
  document_id: number;
  code: string;
  date: Day;
  quantity: Milli;
  difference_value: Dong;
}

/** What a line found, in its own unit. */
interface Finding {
  stock_quantity: Milli;
  difference_value: Dong;
  needs_cost: boolean;
  corrections: Correction[];
}

function estimate(difference: Milli, basis: Stock | undefined, unitCost: Dong | null): Dong {
  const size = Math.abs(difference);
  const value = basis ? averageValue(basis, size) : amountOf(size, unitCost ?? 0);
  return difference < 0 ? negate(value) : value;
}

async function draftFindings(db: Db, sheet: Document, lines: StoredLine[]): Promise<Finding[]> {
  const books = await loadBooks(db, sheet.id, sheet.date);
  const holdings = await loadHoldings(db, [...books.keys()]);
  const bases = await loadCostBases(db, holdings.values());
  return lines.map(({ product_id, quantity, unit_cost }) => {
    const { counted, present } = found(books.get(product_id));
    const difference = counted === null ? 0 : quantity - counted;
    return {
      stock_quantity: counted ?? present,
      difference_value: estimate(difference, bases.get(product_id), unit_cost),
      needs_cost: difference > 0 && !bases.has(product_id),
      corrections: [],
    };
  });
}

async function postedFindings(db: Db, sheet: Document, lines: StoredLine[]): Promise<Finding[]> {
  const uncounted = await loadHoldings(
    db,
    lines.flatMap((line) => (line.book_quantity === null ? line.product_id : [])),
  );
  const entries = await db
    .selectFrom('stock_entries')
    .select([
      'line_id',
      'cause_id',
      'date',
      lookUp<string>('documents', 'code', 'stock_entries.cause_id').as('code'),
    ])
    .select([sumOf('quantity').as('quantity'), sumOf('value').as('difference_value')])
    .where((eb) => eb.and({ document_id: sheet.id, is_reversal: 0, movement: 'count' }))
    .groupBy(['line_id', 'cause_id', 'date'])
    .orderBy((eb) => eb.fn.min('id'))
    .execute();
  const entriesOf = groupBy(entries, (entry) => entry.line_id);
  return lines.map(({ id, product_id, factor, book_quantity }) => {
    const own = entriesOf.get(id) ?? [];
    // The line's unit is no longer the base unit once the product has been converted to a smaller one.
    const inOwnUnit = (quantity: Milli): Milli => scale(quantity, ONE, factor);
    const corrections = own.flatMap(({ cause_id, ...entry }) =>
      cause_id === null || entry.quantity === 0
        ? []
        : { ...entry, document_id: cause_id, quantity: inOwnUnit(entry.quantity) },
    );
    const book = book_quantity ?? inOwnUnit(found(uncounted.get(product_id)).quantity);
    return {
      stock_quantity: book - sumBy(corrections, (correction) => correction.quantity),
      difference_value: sumBy(own, (entry) => entry.difference_value),
      needs_cost: false,
      corrections,
    };
  });
}

export async function loadCountLines(db: Db, sheet: Document) {
  const lines = await loadLines(db, sheet.id);
  const altUnits = await loadAltUnits(
    db,
    lines.flatMap((line) => (line.factor === ONE ? line.product_id : [])),
  );
  const findings = await (sheet.status === 'draft' ? draftFindings : postedFindings)(db, sheet, lines);
  return lines.map((line, index) => {
    const finding = found(findings[index]);
    const actual_quantity = line.book_quantity === null ? null : line.quantity;
    return {
      ...line,
      ...finding,
      actual_quantity,
      lots: countedLots(line).map((part) => ({
        ...part,
        product_id: line.product_id,
        product_name: line.name,
        unit: line.unit,
        quantity: scale(part.quantity, ONE, line.factor),
      })),
      alt_units: altUnits.get(line.product_id) ?? [],
      difference: actual_quantity === null ? null : actual_quantity - finding.stock_quantity,
    };
  });
}
