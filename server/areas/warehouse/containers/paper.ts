import type { MoveType } from '../../../../domain/containers';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import type { Context } from '../../../http/context';
import type { Paper } from '../../../print/paper';
import { containerFacts, ifAny, issuerOf, paperOf, type Printed } from '../../../papers';
import { moves } from './queries';

/** The title, and what the quantity is when it is below 0 and above. */
const WORDS: Record<MoveType, [title: string, lowered: string, raised: string]> = {
  handover: ['PHIẾU GIAO NHẬN VỎ', 'Số vỏ trả lại', 'Số vỏ giao thêm'],
  loss: ['BIÊN BẢN MẤT VỎ', 'Số vỏ mất', ''],
  opening: ['PHIẾU SỐ DƯ VỎ ĐẦU KỲ', 'Số vỏ giảm', 'Số vỏ'],
  adjustment: ['PHIẾU ĐIỀU CHỈNH TỒN VỎ', 'Số vỏ giảm', 'Số vỏ tăng'],
  transfer: ['PHIẾU CHUYỂN VỎ', 'Số vỏ chuyển', ''],
};

export async function movePaper(context: Context, { id }: Printed): Promise<Paper> {
  const { db } = context;
  const move = await moves.load(context, id);
  const { type, agency, supplier, quantity, deposit, charge, voucher_code } = move;
  const [title, lowered, raised] = WORDS[type];
  const money = (amount: number): string => `${formatMoney(Math.abs(amount))} VNĐ`;
  const words = type === 'handover' ? {} : { raised: 'tăng', lowered: 'giảm' };
  return paperOf(await issuerOf(db, move.store_id, id), move, {
    title,
    facts: [
      ...ifAny('Khách hàng', agency?.name ?? null),
      ...ifAny('Nhà cung cấp', supplier?.name ?? null),
      ...ifAny('Nơi nhận', move.to_store_name),
      { label: 'Loại vỏ', value: move.container_name, strong: true },
      ...ifAny(quantity < 0 ? lowered : raised, quantity ? formatQuantity(Math.abs(quantity)) : null),
      ...ifAny(deposit < 0 ? 'Hoàn tiền cược' : 'Đặt tiền cược', deposit ? money(deposit) : null),
      ...ifAny('Kèm theo chứng từ', voucher_code),
      ...ifAny('Tiền đền vỏ', charge ? money(charge) : null),
      ...ifAny('Ghi chú', move.note),
    ],
    totals: [],
    remarks: (agency ?? supplier)?.is_default ? [] : await containerFacts(db, move, words),
    signers: ['Người lập phiếu', 'Bên giao', 'Bên nhận'],
  });
}
