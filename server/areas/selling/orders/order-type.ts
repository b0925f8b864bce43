import { releaseCovers } from '../../../ledgers/cover-releases';
import { oppositeMoves } from '../../../ledgers/stock';
import { conflict } from '../../../messages/refusals';
import { type DocumentType, updateDocument } from '../../../documents';
import { refuseIfWrittenOff } from '../../money';
import { refuseIfExchanged } from '../returns';
import { loadOrder, orders, type OrderView } from './queries';

export const orderType: DocumentType<OrderView> = {
  kinds: ['order'],
  linesField: 'details',
  records: orders,
  loadWith: loadOrder,
  isNewTrade: () => true,
  async beforeCancel(context, order, cancelled) {
    await refuseIfExchanged(context, order);
    const standing = await context.db
      .selectFrom('documents')
      .select(['id', 'kind', 'code', 'version'])
      .where((eb) => eb.or({ corrected_order_id: order.id, delivered_order_id: order.id }))
      .where('status', '=', 'approved')
      .orderBy('id')
      .execute();
    const customerReturn = standing.find(({ kind }) => kind === 'return');
    if (customerReturn) throw conflict('order_has_return', { code: customerReturn.code });
    // It would outlive the order, and credit a second time what the cancellation credits.
    const adjustment = standing.find(({ kind }) => kind === 'debt_adjustment');
    if (adjustment) throw conflict('order_has_adjustment', { code: adjustment.code });
    await refuseIfWrittenOff(context.db, order, order.total, 'order_id');
    for (const note of standing.filter(({ kind }) => kind === 'stock_out'))
      await updateDocument(context, note, cancelled);
  },
  async reverseStock({ db }, _, moveStock, posting) {
    await moveStock(await oppositeMoves(db, posting));
    await releaseCovers(db, posting);
  },
};
