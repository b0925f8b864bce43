import { lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { quantityOf, querySheet, yesIf } from '../../../http/query-sheet';
import { asApproved, LINKED_ID } from '../../../documents';

/** Documents of every kind, with who made, approved and cancelled each. */
export const documentSheet = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom('documents as d')
      .select(['d.code', 'd.kind as type', 'd.status', 'd.date', 'd.due_date', 'd.total', 'd.note'])
      .select(['d.created_at', 'd.approved_at', 'd.cancel_date', 'd.cancel_reason'])
      .select([
        lookUp('parties', 'code', 'd.party_id').as('party_code'),
        asApproved('parties', 'name', 'd.party_id').as('party'),
        lookUp('documents', 'code', LINKED_ID).as('source_code'),
        asApproved('accounts', 'name', 'd.created_by').as('created_by'),
        asApproved('accounts', 'name', 'd.approved_by').as('approved_by'),
        lookUp('accounts', 'name', 'd.cancelled_by').as('cancelled_by'),
      ])
      .where('d.store_id', '=', storeId)
      .orderBy('d.id'),
  {
    title: 'documents',
    columns: [
      ['code', 'text'],
      ['type', 'choice'],
      ['status', 'choice'],
      ['date', 'day'],
      ['party_code', 'text'],
      ['party', 'text'],
      ['source_code', 'text'],
      ['total', 'money'],
      ['note', 'text'],
      ['created_by', 'text'],
      ['created_at', 'instant'],
      ['approved_by', 'text'],
      ['approved_at', 'instant'],
      ['cancelled_by', 'text'],
      ['cancel_date', 'day'],
      ['cancel_reason', 'text'],
      ['due_date', 'day'],
    ],
  },
);

export const lineSheet = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom('document_lines as l')
      .innerJoin('documents as d', 'd.id', 'l.document_id')
      .select(['d.code', 'd.kind as type', 'd.status', 'd.date', 'l.name as product_name', 'l.unit'])
      .select([
        'l.factor',
        'l.quantity',
        'l.book_quantity',
        'l.is_gift',
        'l.restock',
        'l.unit_price',
        'l.vat',
        'l.lot',
        'l.expires_on',
      ])
      .select([
        'l.sub_total',
        'l.discount_share as discount_amount',
        'l.net as taxable',
        'l.tax as total_vat',
      ])
      .select(asApproved('products', 'code', 'l.product_id').as('product_code'))
      .where('l.store_id', '=', storeId)
      .orderBy('l.id'),
  {
    title: 'document_lines',
    columns: [
      ['code', 'text'],
      ['type', 'choice'],
      ['status', 'choice'],
      ['date', 'day'],
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['unit', 'text'],
      ['factor', 'number', (line) => quantityOf(line.factor)],
      ['quantity', 'number', (line) => quantityOf(line.quantity)],
      ['unit_price', 'money'],
      ['sub_total', 'money'],
      ['discount_amount', 'money'],
      ['taxable', 'money'],
      ['vat', 'vat_rate'],
      ['total_vat', 'money'],
      ['gift', 'choice', (line) => yesIf(line.is_gift)],
      ['restocked', 'choice', (line) => yesIf(line.restock)],
      ['book_quantity', 'number', (line) => quantityOf(line.book_quantity)],
      ['lot', 'text'],
      ['expires_on', 'day'],
    ],
  },
);

/** What a combo held when it was sold, which may not be what it holds now. */
export const componentSheet = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom('line_components as c')
      .innerJoin('document_lines as l', 'l.id', 'c.line_id')
      .innerJoin('products as p', 'p.id', 'c.product_id')
      .select(['l.name as combo', 'p.code as product_code', 'p.name as product_name', 'c.line_quantity'])
      .select(lookUp('documents', 'code', 'l.document_id').as('code'))
      .where('c.store_id', '=', storeId)
      .orderBy('c.line_id')
      .orderBy('c.position'),
  {
    title: 'components',
    columns: [
      ['code', 'text'],
      ['combo', 'text'],
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['quantity', 'number', (part) => quantityOf(part.line_quantity)],
    ],
  },
);
