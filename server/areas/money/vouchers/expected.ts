import { byId } from '../../../../domain/collections';
import type { PaymentMethod } from '../../../../domain/documents';
import type { Row } from '../../../db/types';
import { aroundIds } from '../../../books';
import { debtMoved, type Expected } from '../../../documents';

type Funds = Map<
  number,
  Pick<Row<'vouchers'>, 'fund_id' | 'to_fund_id' | 'is_opening'> &
    Record<'kind' | 'to_kind', PaymentMethod | null>
>;

export const expectedOfVouchers: Expected<Funds> = {
  load: async (db, ids) =>
    byId(
      await db
        .selectFrom('vouchers as v')
        // A voucher in another store's fund is not found, and so its entries are not expected.
        .innerJoin('funds as f', (join) =>
          join.onRef('f.id', '=', 'v.fund_id').onRef('f.store_id', '=', 'v.store_id'),
        )
        .leftJoin('funds as t', (join) =>
          join.onRef('t.id', '=', 'v.to_fund_id').onRef('t.store_id', '=', 'v.store_id'),
        )
        .select([
          'v.document_id as id',
          'v.fund_id',
          't.id as to_fund_id',
          'v.is_opening',
          'f.kind',
          't.kind as to_kind',
        ])
        .where(aroundIds(ids)('v.document_id'))
        .execute(),
    ),

  entries({ document }, funds) {
    const { id, kind, total, sales_id, party_kind, paid_document_id } = document;
    const voucher = funds.get(id);
    if (!voucher) return {};
    const { fund_id, to_fund_id, is_opening } = voucher;
    if (kind === 'fund_move') {
      const way = voucher.kind === voucher.to_kind ? 'shifted' : 'moved';
      return {
        cash: [
          { sales_id, fund_id, flow: `${way}_out`, amount: -total },
          { sales_id, fund_id: to_fund_id ?? 0, flow: `${way}_in`, amount: total },
        ],
      };
    }
    const isReceipt = kind === 'receipt_voucher';
    const amount = isReceipt ? total : -total;
    const flow = is_opening ? 'opening' : isReceipt ? 'revenue' : 'expense';
    return {
      cash: [{ sales_id, fund_id, flow, amount }],
      debt: debtMoved(document, party_kind === 'agent' ? -amount : amount, paid_document_id, 1),
    };
  },
};
