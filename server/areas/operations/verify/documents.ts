import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import { amountsOfLines } from '../../../../domain/totals';
import type { Db } from '../../../db/types';
import {
  addTo,
  type Amounts,
  type Audited,
  compare,
  type Dated,
  type Difference,
  type EntryOf,
  type Ledger,
} from '../../../books';
import type { Audit, Expected } from '../../../documents';
import { type Batch, ledgerOf, NAMES, type Posted } from './batches';

const NONE: never[] = [];
const POSTS_NOTHING: Expected = { entries: () => ({}) };

function figuresOf(ledger: Ledger, entries: readonly Dated[], sign = 1): Amounts {
  const figures: Amounts = {};
  for (const entry of entries) {
    const amounts = ledger.figuresOf(entry);
    for (const figure in amounts) addTo(figures, figure, sign * (amounts[figure] ?? 0));
  }
  return figures;
}

function totalsOf({ document, lines }: Audit, { linesHoldAmounts }: Expected): [Amounts, Amounts] {
  const { sub_total, total_vat, total, discount_amount } = document;
  const priced: Record<'sub_total' | 'net' | 'tax', Dong>[] = linesHoldAmounts
    ? lines
    : amountsOfLines(lines, { discount_amount, prices_include_vat: document.prices_include_vat === 1 });
  return [
    { sub_total, total_vat, total },
    {
      sub_total: sumBy(priced, (line) => line.sub_total),
      total_vat: sumBy(priced, (line) => line.tax),
      total: sumBy(priced, (line) => line.net + line.tax),
    },
  ];
}

/** Entry for entry, as most are. Any others are compared by their sums, which is slower. */
function areJustAsDue(
  { columns }: Ledger,
  stored: readonly Dated[],
  due: readonly Partial<Dated>[],
  document: Audited,
): boolean {
  return (
    stored.length === due.length &&
    stored.every((entry, index) => {
      const other = due[index] ?? {};
      return (
        entry.store_id === (other.store_id ?? document.store_id) &&
        entry.date === document.listed_on &&
        columns.every((column) => entry[column as keyof Dated] === other[column as keyof Dated])
      );
    })
  );
}

/** Its differences have no subject yet. */
function checkDocument(document: Audited, batch: Batch): Difference[] {
  const { id, store_id, listed_on: date, cancel_date } = document;
  const lines = batch.lines.get(id) ?? NONE;
  const isApproval = (entry: Posted): boolean => entry.is_reversal === 0;
  let moves: Map<number, EntryOf<'stock'>[]> | undefined;
  const audit: Audit = {
    document,
    lines,
    movesOf(line) {
      moves ??= groupBy(
        (batch.entries.stock.get(id) ?? NONE).filter(isApproval) as (Posted & EntryOf<'stock'>)[],
        (entry) => entry.line_id,
      );
      return moves.get(line.id) ?? NONE;
    },
    isGoods: (productId) => batch.goods.has(productId),
  };
  const { expected = POSTS_NOTHING, known } = batch.kinds.get(document.kind) ?? {};
  const due = document.status === 'draft' ? {} : expected.entries(audit, known);

  const where = { store_id, subject: '' };
  const differences = lines.length === 0 ? [] : compare(where, ...totalsOf(audit, expected));
  for (const name of NAMES) {
    const [ledger, entries, own = NONE] = [ledgerOf(name), batch.entries[name].get(id) ?? NONE, due[name]];
    if (entries.length + own.length === 0) continue;
    const approval = entries.filter(isApproval);
    const decided = approval.map((entry) => ledger.asDecided?.(entry, document, lines) ?? entry);
    if (!areJustAsDue(ledger, decided, own, document)) {
      const dated = own.map((entry) => ({ store_id, date, ...entry }));
      differences.push(...compare(where, figuresOf(ledger, decided), figuresOf(ledger, dated)));
    }
    if (cancel_date === null && approval.length === entries.length) continue;
    const opposite = cancel_date === null ? NONE : approval.map((entry) => ({ ...entry, date: cancel_date }));
    const reversal = entries.filter((entry) => !isApproval(entry));
    for (const one of compare(where, figuresOf(ledger, reversal), figuresOf(ledger, opposite, -1)))
      differences.push({ ...one, check: `${one.check} on cancelling` });
  }
  return differences;
}

/** Each document's totals against its lines, its entries against both, and its cancellation's against those. */
export async function checkDocuments(db: Db, batch: Batch): Promise<Difference[]> {
  const differences: Difference[] = [];
  for (const document of batch.documents) {
    const own = checkDocument(document, batch);
    if (own.length === 0) continue;
    const { code } = await db
      .selectFrom('documents')
      .select('code')
      .where('id', '=', document.id)
      .executeTakeFirstOrThrow();
    for (const one of own) differences.push({ ...one, subject: code });
  }
  return differences;
}
