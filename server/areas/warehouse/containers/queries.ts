import { sql } from 'kysely';
import { z } from 'zod';
import { MOVE_TYPES } from '../../../../domain/containers';
import type { PaymentMethod } from '../../../../domain/documents';
import { filterBy, lookUp } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineList, IdFilter } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import {
  asApproved,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  matchesDocument,
  partiesOf,
  PARTY_SORT,
  selectAnyDocuments,
} from '../../../documents';
import { Move } from './schema';

// The deposit's voucher comes before any that pays a charge.
const VOUCHER_ID = sql<number | null>`(select min(id) from documents where paid_document_id = d.id)`;
const PAYMENT_METHOD = sql<PaymentMethod | null>`(select f.kind from vouchers as v
  join funds as f on f.id = v.fund_id where v.document_id = ${VOUCHER_ID})`;

function selectMoves({ db }: Context) {
  return selectAnyDocuments(db, ['container_move'])
    .innerJoin('container_moves as m', 'm.document_id', 'd.id')
    .select(['m.type', 'm.container_id', 'm.quantity', 'm.deposit', 'd.total as charge'])
    .select([
      asApproved<string>('containers', 'name', 'm.container_id').as('container_name'),
      asApproved('stores', 'name', 'd.to_store_id').as('to_store_name'),
      VOUCHER_ID.as('voucher_id'),
      lookUp('documents', 'code', VOUCHER_ID).as('voucher_code'),
      PAYMENT_METHOD.as('payment_method'),
    ]);
}

function toMove(row: SelectedBy<typeof selectMoves>) {
  return { ...row, ...partiesOf(row) };
}

export type MoveView = ReturnType<typeof toMove>;

export const moves = documentRecords<MoveView>('container_move', {
  async load(context, id) {
    // The store that empties were sent to has the move in its ledger, and so may read it.
    const stores = ['d.store_id', 'd.to_store_id'].map((column) => inScope(context.actor, column));
    const move = selectMoves(context).where((eb) => eb.or(stores));
    return toMove(found(await move.where('d.id', '=', id).executeTakeFirst()));
  },
  facts: (move) => ({
    ...documentFacts(move),
    ...pick(move, ['quantity', 'payment_method']),
    type: `container_${move.type}`,
    container: move.container_name,
    deposit: move.deposit || null,
    to_store_id: move.to_store_name,
  }),
});

export const moveList = defineList({
  filters: {
    ...DOCUMENT_FILTERS,
    type: z.enum(MOVE_TYPES).optional(),
    agency_id: IdFilter,
    supplier_id: IdFilter,
    container_id: IdFilter,
  },
  item: Move,
  select: (context, filters) =>
    selectMoves(context)
      .where(inScope(context.actor, 'd.store_id', filters.store_id))
      .where(matchesDocument(filters))
      .where(filterBy('m.type', filters.type))
      .where(filterBy('m.container_id', filters.container_id))
      .where(filterBy('d.party_id', filters.agency_id))
      .where(filterBy('d.party_id', filters.supplier_id)),
  tally: documentTally(() => ['container_move']),
  sortable: {
    ...DOCUMENT_SORTING,
    type: 'm.type',
    party: PARTY_SORT,
    container_name: lookUp('containers', 'name_sort', 'm.container_id'),
    quantity: 'm.quantity',
    deposit: 'm.deposit',
    charge: 'd.total',
  },
  present: (_, rows) => rows.map(toMove),
});
