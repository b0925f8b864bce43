import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { DOCUMENT_KINDS } from '../../../../domain/documents';
import type { Milli } from '../../../../domain/quantity';
import { lookUp } from '../../../db/expressions';
import { IdText } from '../../../http/fields';
import { defineList } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { LOT_NAME_OUTPUT } from '../../../documents';
import { UNIT_FIELDS, withUnits } from '../../catalogue';

/** A warranty's replacement leaves on a stock-out, which names nobody. */
const BUYER = sql<number | null>`coalesce(d.party_id, (select sale.party_id from warranty_tickets w
  join document_lines sold on sold.id = w.line_id join documents sale on sale.id = sold.document_id
  where w.exchange_id = d.id))`;

/** A line's entries in the lot. A sale past the stock has those of the arrivals that covered it. */
const OF_LINE = sql`from lot_entries part where part.line_id = e.line_id and part.lot_id + 0 = e.lot_id
  and (part.movement in ('sale', 'return', 'internal') or (part.movement = 'cover' and d.kind = 'order'))`;
const QUANTITY = sql<Milli>`(select cast(-sum(part.quantity) as bigint) ${OF_LINE})`;

/** Damaged goods enter no lot. They are this one's if their line says so, or if the sale took no other goods. */
const DAMAGED = sql<Milli>`(select coalesce(sum(back.base_quantity), 0) from document_lines back
  join documents refund on refund.id = back.document_id join document_lines sold on sold.id = back.source_line_id
  where back.source_line_id = e.line_id and back.product_id = e.product_id and back.restock = 0
    and refund.status = 'approved' and (sold.base_quantity = ${QUANTITY}
      or (coalesce(back.lot, '') = coalesce(t.lot, '') and coalesce(back.expires_on, '') = coalesce(t.expires_on, ''))))`;

/** The same lot of the same item, in each of the caller's stores. */
export const lotBuyers = defineList({
  filters: { lot_id: IdText },
  item: z
    .object({
      id: out.id,
      date: out.day,
      document_id: out.id,
      document_kind: z.enum(DOCUMENT_KINDS),
      code: out.text,
      store_id: out.id,
      store_name: out.text,
      agency_id: out.id,
      agency_name: out.text,
      phone: out.text,
      address: out.text,
      product_name: out.text,
      ...LOT_NAME_OUTPUT,
      quantity: out.quantity.meta({ description: 'Below 0 for what came back' }),
      returned_damaged: out.quantity.meta({
        description: 'Of a sale: what came back and did not enter stock',
      }),
      ...UNIT_FIELDS,
    })
    .meta({ id: 'LotBuyer' }),
  select: ({ db, actor }, { lot_id, store_id }) =>
    db
      .selectFrom('lots as asked')
      .innerJoin('products as own', 'own.id', 'asked.product_id')
      .innerJoin('products as p', 'p.item_id', 'own.item_id')
      .innerJoin('lots as t', (join) =>
        join.onRef('t.product_id', '=', 'p.id').onRef('t.name_key', '=', 'asked.name_key'),
      )
      .innerJoin('lot_entries as e', 'e.lot_id', 't.id')
      .innerJoin('document_lines as l', 'l.id', 'e.line_id')
      .innerJoin('documents as d', 'd.id', 'l.document_id')
      .innerJoin('parties as buyer', (join) => join.on('buyer.id', '=', BUYER))
      .select([
        'e.id',
        'd.listed_on as date',
        'l.document_id',
        'd.kind as document_kind',
        'd.code',
        'd.store_id',
      ])
      .select(['buyer.id as agency_id', 'buyer.name as agency_name', 'buyer.phone', 'buyer.address'])
      .select(['e.product_id', 'p.name as product_name', 't.lot', 't.expires_on'])
      .select([
        QUANTITY.as('quantity'),
        DAMAGED.as('returned_damaged'),
        lookUp<string>('stores', 'name', 'd.store_id').as('store_name'),
      ])
      .where('asked.id', '=', lot_id)
      .where(inScope(actor, 'asked.store_id'))
      .where(inScope(actor, 't.store_id', store_id))
      .where(sql<SqlBool>`coalesce(t.expires_on, '') = coalesce(asked.expires_on, '')`)
      .where('d.status', '=', 'approved')
      .where(sql<SqlBool>`e.id = (select min(part.id) ${OF_LINE}) and ${QUANTITY} <> 0`),
  sortable: { id: 'e.id', date: 'd.listed_on', code: 'd.code', agency_name: 'buyer.name_sort' },
  present: (context, rows) => withUnits(context, rows, (row) => row.product_id),
});
