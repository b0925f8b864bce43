import { mayCancelMove } from '../../../../domain/containers';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { lockStoreOf } from '../../../http/scope';
import { conflict, forbidden } from '../../../messages/refusals';
import { cancelDocument, type Cancellation, type Document, type DocumentType } from '../../../documents';
import { voucherType } from '../../money';
import { moves, type MoveView } from './queries';
import { receiverOf } from './service';

export const moveType: DocumentType<MoveView> = {
  kinds: ['container_move'],
  linesField: 'quantity',
  records: moves,
  async lock(context, id) {
    const store = await lockStoreOf(context, 'documents', id);
    const document = await moves.load(context, id);
    const { to_store_id } = document;
    return {
      document,
      stores: to_store_id ? [store, await receiverOf(context, store, to_store_id)] : [store],
    };
  },
  async beforeCancel(context, { id }) {
    const { type, voucher_id, party_id } = await moves.load(context, id);
    const move = { type, hasParty: party_id !== null, hasVoucher: voucher_id !== null };
    if (!mayCancelMove((permission) => can(context.actor, permission), move)) throw forbidden();
  },
};

/** A move and its vouchers stand or fall together, so that the deposit held is always the money taken. */
export async function cancelWithVouchers<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  id: number,
  terms: Cancellation,
): Promise<View> {
  const move = await cancelDocument(context, type, id, terms);
  const vouchers = await context.db
    .selectFrom('documents')
    .select('id')
    .where((eb) => eb.and({ paid_document_id: id, status: 'approved' }))
    .orderBy('id')
    .execute();
  for (const voucher of vouchers) await cancelDocument(context, voucherType, voucher.id, terms);
  return move;
}

export async function refuseLoneVoucher({ db }: Context, { paid_document_id: id }: Document): Promise<void> {
  if (id === null) return;
  const move = await db
    .selectFrom('documents')
    .select('code')
    .where((eb) => eb.and({ id, kind: 'container_move', status: 'approved' }))
    .executeTakeFirst();
  if (move) throw conflict('voucher_of_container_move', move);
}
