import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { type DocumentKind, PAYMENT_METHODS, VOUCHER_TYPES } from '../../../domain/documents';
import { ALWAYS, countOf, filterBy, lookUp, sumOf } from '../../db/expressions';
import type { SelectedBy } from '../../db/rows';
import { pick } from '../../http/audit';
import type { Context } from '../../http/context';
import { defineEntity } from '../../http/entity';
import { FlagField } from '../../http/fields';
import { defineList, IdFilter } from '../../http/list';
import { inScope, ownAgents } from '../../http/scope';
import { found } from '../../messages/refusals';
import {
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  type DocumentType,
  matchesDocument,
  partiesOf,
  selectDocuments,
  documentTally,
} from '../documents';
import { Voucher, VOUCHER_KINDS } from './schema';

const IS_HELD = sql<SqlBool>`(v.collector_id is not null and v.handed_in_at is null and d.status = 'approved')`;

function selectVouchers(context: Context, kinds: readonly DocumentKind[], storeId?: number) {
  return selectDocuments(context, kinds, storeId)
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .select(['v.name', 'v.address', 'v.payment_method', 'v.category_id', 'v.collector_id', 'v.handed_in_at'])
    .select([
      lookUp('voucher_categories', 'name', 'v.category_id').as('category'),
      lookUp('accounts', 'name', 'v.collector_id').as('collector_name'),
      lookUp('documents', 'kind', 'd.source_id').as('source_kind'),
    ]);
}

function toVoucher(row: SelectedBy<typeof selectVouchers>) {
  return {
    ...row,
    ...partiesOf(row),
    type: row.kind as (typeof VOUCHER_KINDS)[number],
    value: row.total,
    order_id: row.source_kind === 'order' ? row.source_id : null,
    handed_in: row.collector_id === null || row.handed_in_at !== null,
  };
}

export type VoucherView = ReturnType<typeof toVoucher>;

export const voucherType: DocumentType<VoucherView> = {
  kinds: VOUCHER_KINDS,
  area: 'abilities',
  linesField: 'value',
  records: defineEntity({
    name: 'voucher',
    load: async (context, id) =>
      toVoucher(
        found(await selectVouchers(context, VOUCHER_KINDS).where('d.id', '=', id).executeTakeFirst()),
      ),
    label: (voucher) => voucher.code,
    facts: (voucher) => ({
      ...documentFacts(voucher),
      ...pick(voucher, ['name', 'payment_method', 'category']),
      handed_in: voucher.collector_id && voucher.handed_in,
    }),
  }),
};

const kindsOf = (type?: DocumentKind): readonly DocumentKind[] => (type ? [type] : VOUCHER_TYPES);

export const voucherList = defineList({
  filters: {
    ...DOCUMENT_FILTERS,
    type: z.enum(VOUCHER_KINDS).optional().meta({ description: 'Receipts and payments by default' }),
    payment_method: z.enum(PAYMENT_METHODS).optional(),
    party: z.enum(['agent', 'supplier']).optional(),
    agency_id: IdFilter,
    supplier_id: IdFilter,
    category_id: IdFilter,
    source_id: IdFilter,
    sales_id: IdFilter.meta({ description: "The agent's sales person at the time; 0 is none" }),
    collector_id: IdFilter,
    not_handed_in: FlagField.optional(),
  },
  item: Voucher,
  select: (context, filters) =>
    selectVouchers(context, kindsOf(filters.type), filters.store_id)
      .where(matchesDocument(filters))
      .where(filterBy('v.payment_method', filters.payment_method))
      .where(filterBy('d.party_id', filters.agency_id))
      .where(filterBy('d.party_id', filters.supplier_id))
      .where(filterBy('v.category_id', filters.category_id))
      .where(filterBy('d.source_id', filters.source_id))
      .where(filterBy('p.kind', filters.party))
      .where(filterBy(sql`coalesce(d.sales_id, 0)`, filters.sales_id))
      .where(filterBy('v.collector_id', filters.collector_id))
      .where(filters.not_handed_in ? IS_HELD : ALWAYS),
  tally: documentTally<{ type?: (typeof VOUCHER_KINDS)[number] }>(({ type }) => kindsOf(type), {
    type: 'receipt_voucher',
  }),
  sortable: {
    ...DOCUMENT_SORTING,
    type: 'd.kind',
    name: 'v.name_sort',
    value: 'd.total',
    payment_method: 'v.payment_method',
    agency: 'p.name_sort',
    supplier: 'p.name_sort',
    category: lookUp('voucher_categories', 'name_sort', 'v.category_id'),
  },
  present: (_, rows) => rows.map(toVoucher),
});

/** What each sales user has collected and not yet handed in. */
export function heldByCollectors(
  { db, actor }: Context,
  storeId?: number,
): Promise<{ id: number; name: string; count: number; total: number }[]> {
  // From the vouchers' side, where an index holds just these few.
  return db
    .selectFrom('vouchers as v')
    .innerJoin('documents as d', 'd.id', 'v.document_id')
    .innerJoin('parties as p', 'p.id', 'd.party_id')
    .innerJoin('accounts as a', 'a.id', 'v.collector_id')
    .where(inScope(actor, 'v.store_id', storeId))
    .where(ownAgents(actor, 'p.sales_id'))
    .select(['a.id', 'a.name', countOf().as('count'), sumOf('d.total').as('total')])
    .where(IS_HELD)
    .groupBy(['a.id', 'a.name'])
    .orderBy('a.id')
    .execute();
}
