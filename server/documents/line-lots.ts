import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { allocate } from '../../domain/arithmetic';
import { groupBy } from '../../domain/collections';
import { type LotName, type LotPart, namesLot } from '../../domain/lots';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { lookUp } from '../db/expressions';
import type { Flag } from '../db/flag';
import type { Db, Row } from '../db/types';
import { clearable, DayText, optionalText } from '../http/fields';
import { out } from '../http/replies';
import { invalid } from '../messages/refusals';
import { asApproved } from './names';

export const LOT_INPUT = {
  lot: optionalText().meta({
    description: 'With `tracks_lots`: the lot that comes in, or the one to take instead of the earliest',
  }),
  expires_on: clearable(DayText).meta({ description: "The lot's last good day. A known lot needs none" }),
};

export const LOT_NAME_OUTPUT = { lot: out.maybeText, expires_on: out.day.nullable() };

const LineLot = z
  .object({
    ...LOT_NAME_OUTPUT,
    product_id: out.id,
    product_name: out.text,
    quantity: out.quantity,
    unit: out.text.meta({ description: 'The base unit' }),
  })
  .meta({ id: 'LineLot' });
export type LineLot = z.input<typeof LineLot>;

export const LOT_OUTPUT = {
  ...LOT_NAME_OUTPUT,
  lots: z.array(LineLot).meta({
    description: 'The named lots that its approval moved. On a check sheet, all that were counted',
  }),
};

export interface LotSource {
  request?: Partial<LotName> & { product_id?: unknown };
  product: { name: string; tracks_lots?: Flag };
  path: string;
}

/** The lot that a request's line names. */
export function requestedLot({ request = {}, product, path }: LotSource): LotName {
  if (namesLot(request) && !product.tracks_lots)
    throw invalid(`${path}.lot`, 'lots_not_tracked', { product: product.name });
  return { lot: request.lot ?? null, expires_on: request.expires_on ?? null };
}

/** They are kept as shares of the line, and so follow a change of its base unit. */
export function countedLots(line: Pick<Row<'document_lines'>, 'counted_lots' | 'base_quantity'>): LotPart[] {
  const parts = JSON.parse(line.counted_lots ?? '[]') as LotPart[];
  const quantities = allocate(
    line.base_quantity,
    parts.map((part) => part.quantity),
  );
  return parts.map((part, index) => ({ ...part, quantity: quantities[index] ?? 0 }));
}

const selectMovedLots = compiledOnce((db, documentIds: Slots<readonly number[]>) =>
  db
    .selectFrom('documents as d')
    .innerJoin('lot_entries as e', (join) =>
      join.onRef('e.document_id', '=', 'd.id').onRef('e.store_id', '=', 'd.store_id'),
    )
    .innerJoin('lots as t', 't.id', 'e.lot_id')
    .innerJoin('products as p', 'p.id', 'e.product_id')
    .select([
      'e.line_id',
      'e.product_id',
      't.lot',
      't.expires_on',
      sql<number>`abs(e.quantity)`.as('quantity'),
    ])
    .select([
      asApproved<string>('products', 'name', 'p.id', 'p.name').as('product_name'),
      lookUp<string>('units', 'name', 'p.unit_id').as('unit'),
    ])
    .where('d.id', 'in', documentIds)
    .where(sql<SqlBool>`e.is_reversal = 0 and e.movement not in ('count', 'cover', 'transfer_loss')`)
    .orderBy('e.product_id')
    .orderBy(sql`coalesce(t.expires_on, '9')`)
    .orderBy('t.id'),
);

/** By line, the lots that these documents moved when they were approved. */
export async function loadMovedLots(db: Db, documentIds: readonly number[]): Promise<Map<number, LineLot[]>> {
  return groupBy(await selectMovedLots(db, documentIds), (row) => row.line_id);
}
