import { negate } from '../../../../domain/arithmetic';
import { byId } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import { type Milli, multiplyQuantity } from '../../../../domain/quantity';
import type { Db } from '../../../db/types';
import {
  type Audit,
  type AuditedLine,
  type Expected,
  type ExpectedEntries,
  goodsMoved,
} from '../../../documents';
import { ARRIVING, SENT_VALUE } from '../stock';

type Moves = NonNullable<ExpectedEntries['stock']>;
type SentLines = Map<number, { to_product_id: number | null; quantity: Milli; value: Dong }>;

/** The lines of these sent transfers, and of those that these documents receive. */
export async function loadSentLines(db: Db, ids: number[]): Promise<SentLines> {
  const transfers = db
    .selectFrom('documents')
    .select((eb) => eb.fn.coalesce('received_transfer_id', 'id').as('id'))
    .where('id', 'in', ids)
    .where('kind', 'in', ['transfer', 'transfer_receipt']);
  return byId(
    await db
      .selectFrom('documents as d')
      .innerJoin('document_lines as l', 'l.document_id', 'd.id')
      .select(['l.id', 'l.to_product_id', ARRIVING.as('quantity'), SENT_VALUE.as('value')])
      .where('d.id', 'in', transfers)
      .where('d.receive_later', '=', 1)
      .execute(),
  );
}

function movedAtOnce(audit: Audit, line: AuditedLine): Moves {
  const store_id = audit.document.to_store_id ?? 0;
  // Only the ledger names the receiver's product.
  const product_id = audit.movesOf(line).find((entry) => entry.store_id === store_id)?.product_id ?? 0;
  const quantity = line.received_quantity ?? line.base_quantity;
  return [
    ...goodsMoved(audit, line, 'transfer', -1),
    { store_id, line_id: line.id, movement: 'transfer', product_id, quantity, booked: 0 },
  ];
}

export const expectedOfTransfer: Expected<SentLines> = {
  load: loadSentLines,
  entries: (audit, sent) => ({
    stock: audit.lines.flatMap((line) =>
      audit.document.receive_later
        ? goodsMoved(audit, line, 'transfer', -1, negate(sent.get(line.id)?.value ?? 0))
        : movedAtOnce(audit, line),
    ),
  }),
};

/** All that was sent comes in at the value that left, and what is missing goes out as a loss. */
function received(line: AuditedLine, sent: SentLines): Moves {
  const { to_product_id, quantity = 0, value = 0 } = sent.get(line.source_line_id ?? 0) ?? {};
  const missing = multiplyQuantity(line.book_quantity ?? 0, line.factor) - line.base_quantity;
  const about = { line_id: line.id, product_id: to_product_id ?? 0 };
  return [
    { ...about, movement: 'transfer', quantity, booked: value },
    { ...about, movement: 'transfer_loss', quantity: negate(missing), booked: 0 },
  ];
}

export const expectedOfReceipt: Expected<SentLines> = {
  load: loadSentLines,
  entries: ({ lines }, sent) => ({ stock: lines.flatMap((line) => received(line, sent)) }),
};
