import { negate, sumBy } from '../../domain/arithmetic';
import type { StockMovement } from '../../domain/documents';
import type { Dong } from '../../domain/money';
import { multiplyQuantity } from '../../domain/quantity';
import type { Flag } from '../db/flag';
import type { Db, Row } from '../db/types';
import type { Audited, Dated, EntryOf, LedgerName } from '../books';
import { goodsOf, type LineComponent } from './lines';

// What a document should have posted, worked out from the document and not by the code that posts it.

export const AUDITED_LINE_COLUMNS = [
  'id',
  'document_id',
  'position',
  'product_id',
  'kind',
  'factor',
  'quantity',
  'base_quantity',
  'unit_price',
  'vat',
  'sub_total',
  'net',
  'tax',
  'stated_amount',
  'stated_tax',
  'source_line_id',
  'restock',
  'book_quantity',
  'received_quantity',
  'container_id',
  'container_count',
] as const;

export interface AuditedLine extends Pick<Row<'document_lines'>, (typeof AUDITED_LINE_COLUMNS)[number]> {
  components: LineComponent[];
}

/** An approved document, with what only the ledgers and the catalogue can say. */
export interface Audit {
  document: Audited;
  lines: AuditedLine[];
  movesOf(line: AuditedLine): EntryOf<'stock'>[];
  isGoods(productId: number): boolean;
}

/** An entry has its document's date, and by default its store. */
type Expecting<Name extends LedgerName> = Omit<EntryOf<Name>, keyof Dated> & { store_id?: number };

/** A ledger that is left out must hold nothing of the document. */
export type ExpectedEntries = { [Name in LedgerName]?: Expecting<Name>[] };

export interface Expected<Known = unknown> {
  /** Its lines' amounts are not quantity × price. */
  linesHoldAmounts?: true;
  /** Reads the kind's own tables, for many of its documents at once. */
  load?(db: Db, ids: number[]): Promise<Known>;
  entries(audit: Audit, known: Known): ExpectedEntries;
}

/** What a line's goods cost as they left. Below 0 for goods that came back. */
export function costOf(audit: Audit, line: AuditedLine): Dong {
  return negate(sumBy(audit.movesOf(line), (entry) => entry.booked));
}

/** A line's goods, less any book quantity. `booked` is the value that the other books see. */
export function goodsMoved(
  audit: Audit,
  line: AuditedLine,
  movement: StockMovement,
  direction: number,
  booked: Dong = 0,
): Expecting<'stock'>[] {
  const book = line.book_quantity ? multiplyQuantity(line.book_quantity, line.factor) : 0;
  return goodsOf(line)
    .filter(({ product_id }) => line.kind === 'goods' || audit.isGoods(product_id))
    .map(({ product_id, quantity }, index) => ({
      movement,
      line_id: line.id,
      product_id,
      quantity: direction * (quantity - book),
      booked: index === 0 ? booked : 0,
    }));
}

/** Only a credit settles a document. */
export function debtMoved(
  { party_id }: Audited,
  amount: Dong,
  settles: number | null = null,
  is_payment: Flag = 0,
): Expecting<'debt'>[] {
  return party_id === null ? [] : [{ party_id, amount, is_payment, settles_id: amount < 0 ? settles : null }];
}

export function sold(document: Audited, entries: Omit<Expecting<'sales'>, 'party_id'>[]): ExpectedEntries {
  const party_id = document.party_id ?? 0;
  const total = (figure: 'net' | 'tax' | 'cost'): Dong => sumBy(entries, (entry) => entry[figure]);
  return {
    sales: entries.map((entry) => Object.assign(entry, { party_id })),
    postings: [
      { party_id, sales_id: document.sales_id, net: total('net'), tax: total('tax'), cost: total('cost') },
    ],
  };
}

export function linesSold(audit: Audit, sign: 1 | -1): ExpectedEntries {
  return sold(
    audit.document,
    audit.lines.map((line) => ({
      product_id: line.product_id,
      factor: line.factor,
      vat: line.vat,
      line_id: line.id,
      quantity: sign * line.base_quantity,
      net: sign * line.net,
      tax: sign * line.tax,
      cost: costOf(audit, line),
    })),
  );
}

/** The containers that go to the document's party with its goods, or with −1 come from it. */
export function containersMoved({ document, lines }: Audit, sign: 1 | -1): Expecting<'containers'>[] {
  const { party_id } = document;
  const packs = lines.flatMap((line) =>
    line.container_id === null
      ? line.components.map((part) => ({
          ...line,
          ...part,
          base_quantity: part.line_quantity,
          factor: part.container_factor ?? 1,
        }))
      : line,
  );
  return packs.flatMap(({ container_id, container_count, base_quantity, factor }) =>
    container_id === null || party_id === null
      ? []
      : { party_id, container_id, quantity: sign * (container_count ?? Math.floor(base_quantity / factor)) },
  );
}
