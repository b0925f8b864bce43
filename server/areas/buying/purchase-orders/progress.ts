import { sql, type SqlBool } from 'kysely';
import { groupBy } from '../../../../domain/collections';
import type { Milli } from '../../../../domain/quantity';
import type { Condition } from '../../../db/expressions';
import { chunked, insertAll } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import { quantityOf, querySheet, yesIf } from '../../../http/query-sheet';
import { compare, type Difference, type Scope } from '../../../books';

// What has come of each line is never added to or taken from: it is worked out from the stock-ins that stand.

type Progress = Row<'purchase_progress'>;
type Goods = Pick<Row<'document_lines'>, 'product_id' | 'factor' | 'unit_price' | 'base_quantity'>;
type Ordered = Goods & Omit<Progress, 'received_quantity' | 'remaining_quantity'>;

const GOODS = ['l.product_id', 'l.factor', 'l.unit_price', 'l.base_quantity'] as const;
const APPROVED: Condition = sql<SqlBool>`d.status = 'approved'`;

/** A stock-in names no lines, and an order may hold a product twice, as with free goods. The likest line fills first. */
const LIKENESSES: ((line: Goods, arrival: Goods) => boolean)[] = [
  (line, arrival) => line.factor === arrival.factor && line.unit_price === arrival.unit_price,
  (line, arrival) => (line.unit_price === 0) === (arrival.unit_price === 0),
  () => true,
];

/** Of one product on one order. What is more than was ordered counts on its last line. */
function shareOut(ordered: readonly Ordered[], arrived: readonly Goods[]): Progress[] {
  const lines = ordered.map((line) => ({ ...line, received_quantity: 0 }));
  const arrivals = arrived.map((arrival) => ({ ...arrival, left: arrival.base_quantity }));
  const give = (arrival: { left: Milli }, line: { received_quantity: Milli }, most: Milli): void => {
    const taken = Math.min(arrival.left, most);
    arrival.left -= taken;
    line.received_quantity += taken;
  };
  for (const isLike of LIKENESSES) {
    for (const arrival of arrivals) {
      for (const line of lines)
        if (isLike(line, arrival))
          give(arrival, line, (line.closed_quantity ?? line.base_quantity) - line.received_quantity);
    }
  }
  for (const arrival of arrivals) for (const last of lines.slice(-1)) give(arrival, last, Infinity);
  return lines.map((line) => ({
    ...pick(line, [
      'line_id',
      'store_id',
      'document_id',
      'product_id',
      'received_quantity',
      'closed_quantity',
    ]),
    remaining_quantity:
      line.closed_quantity === null ? Math.max(line.base_quantity - line.received_quantity, 0) : 0,
  }));
}

async function progressOf(db: Db, orderIds: number[], counts: Condition): Promise<Progress[]> {
  const ordered = await db
    .selectFrom('document_lines as l')
    .leftJoin('purchase_progress as o', 'o.line_id', 'l.id')
    .select([...GOODS, 'l.id as line_id', 'l.store_id', 'l.document_id', 'o.closed_quantity'])
    .where('l.document_id', 'in', orderIds)
    .orderBy('l.position')
    .execute();
  const arrived = await db
    .selectFrom('documents as d')
    .innerJoin('document_lines as l', 'l.document_id', 'd.id')
    .select([...GOODS, 'd.purchase_order_id'])
    .where('d.purchase_order_id', 'in', orderIds)
    .where(counts)
    .orderBy('d.id')
    .orderBy('l.position')
    .execute();
  const arrivals = groupBy(arrived, (line) => `${line.purchase_order_id}.${line.product_id}`);
  return [...groupBy(ordered, (line) => `${line.document_id}.${line.product_id}`)].flatMap(([key, lines]) =>
    shareOut(lines, arrivals.get(key) ?? []),
  );
}

export async function forgetProgress(db: Db, orderId: number): Promise<void> {
  await db.deleteFrom('purchase_progress').where('document_id', '=', orderId).execute();
}

/** `turning` is a stock-in that is being approved or cancelled, and whose status does not say so yet. */
export async function storeProgress(db: Db, orderId: number, turning = 0): Promise<void> {
  const rows = await progressOf(db, [orderId], sql<SqlBool>`(${APPROVED}) <> (d.id = ${turning})`);
  await forgetProgress(db, orderId);
  await insertAll(db, 'purchase_progress', rows);
}

export function loadProgress(db: Db, orderIds: number[]): Promise<Progress[]> {
  return db.selectFrom('purchase_progress').selectAll().where('document_id', 'in', orderIds).execute();
}

function figuresOf(rows: readonly Progress[] = []): Record<string, number> {
  return Object.fromEntries(
    rows.flatMap((row) =>
      (['received_quantity', 'remaining_quantity'] as const).map((name) => [
        `purchase_progress.${name} (line ${row.line_id}, product ${row.product_id})`,
        row[name],
      ]),
    ),
  );
}

export async function checkProgress(db: Db, scope: Scope): Promise<Difference[]> {
  const orders = await db
    .selectFrom('documents')
    .select(['id', 'store_id', 'code', 'status'])
    .where('kind', '=', 'purchase_order')
    .where(scope('store_id'))
    .orderBy('id')
    .execute();
  const differences: Difference[] = [];
  for (const some of chunked(orders)) {
    const ids = some.map(({ id }) => id);
    const stored = groupBy(await loadProgress(db, ids), (row) => row.document_id);
    const due = groupBy(await progressOf(db, ids, APPROVED), (row) => row.document_id);
    for (const { id, store_id, code, status } of some) {
      const expected = figuresOf(status === 'approved' ? due.get(id) : []);
      differences.push(...compare({ store_id, subject: code }, figuresOf(stored.get(id)), expected));
    }
  }
  return differences;
}

export const progressSheet = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom('documents as d')
      .innerJoin('purchase_progress as o', 'o.document_id', 'd.id')
      .innerJoin('document_lines as l', 'l.id', 'o.line_id')
      .innerJoin('products as p', 'p.id', 'o.product_id')
      .innerJoin('units as u', 'u.id', 'p.unit_id')
      .select(['d.code', 'p.code as product_code', 'p.name as product_name', 'u.name as unit'])
      .select(['l.base_quantity', 'o.received_quantity', 'o.remaining_quantity', 'o.closed_quantity'])
      .where((eb) => eb.and({ 'd.store_id': storeId, 'd.kind': 'purchase_order' as const }))
      .orderBy('o.line_id'),
  {
    title: 'ordered_goods',
    columns: [
      ['code', 'text'],
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['unit', 'text'],
      ['quantity', 'number', (line) => quantityOf(line.base_quantity)],
      ['received_quantity', 'number', (line) => quantityOf(line.received_quantity)],
      ['remaining_quantity', 'number', (line) => quantityOf(line.remaining_quantity)],
      [
        'closed_short',
        'choice',
        (line) => yesIf(line.closed_quantity !== null && line.received_quantity < line.base_quantity ? 1 : 0),
      ],
    ],
  },
);
