import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { type DocumentKind, type PaymentMethod, VOUCHER_TYPES } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import type { Slots } from '../../../db/compiled-once';
import {
  allOf,
  ALWAYS,
  type Condition,
  countOf,
  filterBy,
  flagOf,
  lookUp,
  sumOf,
  within,
} from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import { pick } from '../../../http/audit';
import type { Actor, Context } from '../../../http/context';
import { FlagField, fromText, PositiveAmount } from '../../../http/fields';
import { defineList, IdFilter } from '../../../http/list';
import { inRowScope, rowScopeOf, unscoped } from '../../../http/row-scope';
import { compiledInScope, inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import {
  asApproved,
  codeOf,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  type DocumentType,
  matchesDocument,
  partiesOf,
  PARTY_SORT,
  selectAnyDocuments,
} from '../../../documents';
import { BILL_FILTERS, billOf, matchesBill } from '../bills';
import { FUND_FILTERS, fundKind, fundSorting, inFunds } from '../funds';
import { refuseIfGivenBack } from './given-back';
import { Voucher, VOUCHER_KINDS } from './schema';

const IS_HELD = sql<SqlBool>`(v.collector_id is not null and v.handed_in_at is null and d.status = 'approved')`;

// From the index that holds just these few.
const IS_OPENING = sql<SqlBool>`d.id in (select document_id from vouchers where is_opening = 1)`;

const ON_STATEMENT = flagOf(sql`exists (select 1 from bank_links where document_id = d.id)`);

/** Money that is not handed in is its collector's, whoever has the agent now. */
function heldInSight(actor: Actor): Condition {
  return allOf([IS_HELD, inRowScope(actor, 'vouchers', 'v')]);
}

function selectVouchers({ db, actor }: Context, kinds: readonly DocumentKind[], storeId?: number) {
  return selectAnyDocuments(db, kinds)
    .where(inScope(actor, 'd.store_id', storeId))
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .select(['v.tendered', 'v.counts_in_profit', 'v.is_opening'])
    .select([
      'v.name',
      'v.address',
      'v.fund_id',
      'v.to_fund_id',
      'v.category_id',
      'v.collector_id',
      'v.handed_in_at',
    ])
    .select([
      fundKind('v.fund_id').as('payment_method'),
      fundKind('v.to_fund_id').$castTo<PaymentMethod | null>().as('to_payment_method'),
      asApproved<string>('funds', 'name', 'v.fund_id').as('fund_name'),
      asApproved('funds', 'name', 'v.to_fund_id').as('to_fund_name'),
      asApproved('voucher_categories', 'name', 'v.category_id').as('category'),
      asApproved('accounts', 'name', 'v.collector_id').as('collector_name'),
      lookUp('documents', 'kind', 'd.paid_document_id').as('source_kind'),
      codeOf('paid_document_id').as('source_code'),
    ]);
}

/** The cash handed over for a voucher, and the change that it got. */
export function tenderOf(voucher?: {
  total: Dong;
  tendered: Dong | null;
}): Record<'tendered' | 'change', Dong | null> {
  if (voucher?.tendered == null) return { tendered: null, change: null };
  return { tendered: voucher.tendered, change: voucher.tendered - voucher.total };
}

function toVoucher(row: SelectedBy<typeof selectVouchers>) {
  return {
    ...row,
    ...partiesOf(row),
    ...billOf(row),
    has_invoice: row.has_bill,
    type: row.kind as (typeof VOUCHER_KINDS)[number],
    value: row.total,
    ...tenderOf(row),
    source_id: row.paid_document_id,
    order_id: row.source_kind === 'order' ? row.paid_document_id : null,
    handed_in: row.collector_id === null || row.handed_in_at !== null,
  };
}

export type VoucherView = ReturnType<typeof toVoucher>;

const selectVoucher = compiledInScope((context, id: Slots<number>) =>
  selectVouchers(context, VOUCHER_KINDS).where('d.id', '=', id),
);

async function loadVoucher({ db, actor }: Context, id: number): Promise<VoucherView> {
  const [row] = rowScopeOf(actor)
    ? await selectVouchers({ db: unscoped(db), actor }, VOUCHER_KINDS)
        .where('d.id', '=', id)
        .where((eb) => eb.or([inRowScope(actor, 'documents', 'd'), heldInSight(actor)]))
        .execute()
    : await selectVoucher({ db, actor }, id);
  return toVoucher(found(row));
}

export const voucherType: DocumentType<VoucherView> = {
  kinds: VOUCHER_KINDS,
  linesField: 'value',
  beforeCancel: refuseIfGivenBack,
  records: documentRecords('receipt_voucher', {
    load: loadVoucher,
    facts: (voucher) => ({
      ...documentFacts(voucher),
      ...pick(voucher, ['name', 'payment_method', 'category']),
      ...billOf(voucher),
      total_vat: voucher.total_vat || null,
      fund: voucher.fund_name,
      to_fund: voucher.to_fund_name,
      handed_in: voucher.collector_id && voucher.handed_in,
    }),
  }),
};

const kindsOf = (type?: DocumentKind): readonly DocumentKind[] => (type ? [type] : VOUCHER_TYPES);

export const voucherList = defineList({
  filters: {
    ...DOCUMENT_FILTERS,
    type: z.enum(VOUCHER_KINDS).optional().meta({ description: 'Receipts and payments by default' }),
    ...FUND_FILTERS,
    ...BILL_FILTERS,
    party: z.enum(['agent', 'supplier']).optional(),
    agency_id: IdFilter,
    supplier_id: IdFilter,
    category_id: IdFilter,
    source_id: IdFilter,
    sales_id: IdFilter.meta({ description: "The agent's sales person at the time; 0 is none" }),
    collector_id: IdFilter,
    not_handed_in: FlagField.optional(),
    is_opening: FlagField.optional(),
    value: fromText(PositiveAmount).optional(),
    on_statement: FlagField.optional().meta({ description: 'Whether a bank line is matched to it' }),
  },
  item: Voucher,
  select: ({ db, actor }, filters) =>
    selectVouchers(
      { db: filters.not_handed_in ? unscoped(db) : db, actor },
      kindsOf(filters.type),
      filters.store_id,
    )
      .where(matchesDocument(filters))
      .where(matchesBill(filters))
      .where(inFunds('v.fund_id', filters))
      .where(filterBy('d.party_id', filters.agency_id))
      .where(filterBy('d.party_id', filters.supplier_id))
      .where(filterBy('v.category_id', filters.category_id))
      .where(filterBy('d.paid_document_id', filters.source_id))
      .where(filterBy('p.kind', filters.party))
      .where(filterBy(sql`coalesce(d.sales_id, 0)`, filters.sales_id))
      .where(filterBy('v.collector_id', filters.collector_id))
      .where(filters.is_opening ? IS_OPENING : filterBy('v.is_opening', filters.is_opening))
      .where(filterBy('d.total', filters.value))
      .where(filterBy(ON_STATEMENT, filters.on_statement))
      .where(filters.not_handed_in ? heldInSight(actor) : ALWAYS),
  tally: documentTally<{ type?: (typeof VOUCHER_KINDS)[number] }>(({ type }) => kindsOf(type), {
    type: 'receipt_voucher',
  }),
  sortable: {
    ...DOCUMENT_SORTING,
    type: 'd.kind',
    name: 'v.name_sort',
    value: 'd.total',
    ...fundSorting('v.fund_id'),
    agency: PARTY_SORT,
    supplier: PARTY_SORT,
    category: asApproved('voucher_categories', 'name_sort', 'v.category_id'),
  },
  present: (_, rows) => rows.map(toVoucher),
});

/** What each sales user has collected and not yet handed in. */
export function heldByCollectors(
  { db, actor }: Context,
  storeId?: number,
  end?: Day,
): Promise<{ id: number; name: string; count: number; total: number }[]> {
  // From the vouchers' side, where an index holds just these few.
  return db
    .selectFrom('vouchers as v')
    .innerJoin('documents as d', 'd.id', 'v.document_id')
    .innerJoin('accounts as a', 'a.id', 'v.collector_id')
    .where(inScope(actor, 'v.store_id', storeId))
    .select(['a.id', 'a.name', countOf().as('count'), sumOf('d.total').as('total')])
    .where(IS_HELD)
    .where(within('d.listed_on', { end }))
    .groupBy(['a.id', 'a.name'])
    .orderBy('a.id')
    .execute();
}
