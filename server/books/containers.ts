import { containersOn } from '../../domain/containers';
import { lookUp, sumOf } from '../db/expressions';
import type { Db, Row } from '../db/types';
import { sheetOfExport } from '../http/export';
import { reverseContainers } from '../ledgers/containers';
import { compare, type Difference } from './difference';
import { type Bare, type Ledger, placed, POSTED, type Scope, sums } from './ledger';

/** A sold line's standing returns have taken off it just the containers that its goods no longer fill. */
async function checkReturns(db: Db, scope: Scope): Promise<Difference[]> {
  const lines = await db
    .selectFrom('document_lines as back')
    .innerJoin('documents as d', 'd.id', 'back.document_id')
    .innerJoin('document_lines as l', 'l.id', 'back.source_line_id')
    .select(['l.store_id', 'l.base_quantity', 'l.factor'])
    .select([
      lookUp<string>('documents', 'code', 'l.document_id').as('subject'),
      sumOf('back.base_quantity').as('returned'),
      sumOf('back.container_count').as('taken'),
    ])
    .where('back.container_id', 'is not', null)
    .where((eb) => eb.and({ 'd.kind': 'return', 'd.status': 'approved' }))
    .where(scope('back.store_id'))
    .groupBy('l.id')
    .execute();
  const check = 'document_lines.container_count';
  return lines.flatMap(({ store_id, subject, returned, taken, ...line }) =>
    compare(
      { store_id, subject },
      { [check]: taken },
      { [check]: containersOn(line) - containersOn(line, returned) },
    ),
  );
}

const COLUMNS = ['party_id', 'container_id', 'quantity', 'deposit'] as const;

export const containers: Ledger<Omit<Bare<Row<'container_entries'>>, 'deposit'> & { deposit?: number }> = {
  reverse: reverseContainers,
  columns: COLUMNS,
  entriesOf: (db, among) =>
    db
      .selectFrom('container_entries')
      .select([...POSTED, ...COLUMNS])
      .where(among('document_id'))
      .execute(),
  figuresOf: ({ party_id, container_id, quantity, deposit = 0, ...dated }) =>
    placed('container_entries', dated, `party ${party_id}, container ${container_id}`, { quantity, deposit }),
  summaries: [
    {
      table: 'container_balances',
      of: 'container_entries',
      by: ['store_id', 'party_id', 'container_id'],
      figures: sums('quantity', 'deposit'),
    },
  ],
  check: checkReturns,
  sheet: sheetOfExport('exportContainerEntries'),
};
