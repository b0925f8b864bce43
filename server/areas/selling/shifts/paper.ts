import { type Day, dayOf, formatInstant } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { timeAsOf } from '../../../../domain/shifts';
import type { Context } from '../../../http/context';
import { conflict } from '../../../messages/refusals';
import { label } from '../../../messages/translate';
import type { Fact, Paper } from '../../../print/paper';
import { amount, ifAny, issuerOf, moneyColumn, tableOf } from '../../../papers';
import { loadShift } from './queries';
import type { ShiftEvent } from './schema';

function describe(day: Day, { time, kind, code, is_reversal, reason }: ShiftEvent): string {
  const what = kind && `${is_reversal ? 'Huỷ' : label('vi', kind)} ${code}`;
  return `${timeAsOf(day, time)} ${[what, reason].filter(Boolean).join(': ')}`;
}

const unlessZero = (name: string, value: number): Fact[] => (value === 0 ? [] : [amount(name, value)]);

export async function shiftPaper(context: Context, { id }: { id: number }): Promise<Paper> {
  const shift = await loadShift(context, id);
  const { code, summary, events, closed_at, closed_by_name, cashier } = shift;
  if (!summary || !closed_at) throw conflict('shift_is_open', { code });
  const difference = shift.difference ?? 0;
  const voucher =
    shift.voucher_status === 'cancelled' ? `${shift.voucher_code} (đã huỷ)` : shift.voucher_code;
  return {
    letterhead: (await issuerOf(context.db, shift.store_id)).letterhead,
    title: 'PHIẾU KẾT CA',
    code,
    date: dayOf(closed_at),
    status: 'approved',
    facts: [
      { label: 'Thu ngân', value: cashier, strong: true },
      ...ifAny('Quỹ', shift.fund_name),
      { label: 'Mở ca', value: formatInstant(shift.opened_at) },
      { label: 'Đóng ca', value: formatInstant(closed_at) },
      ...ifAny('Người đóng ca', closed_by_name === cashier ? null : closed_by_name),
      amount(`Bán hàng (${summary.order_count} đơn)`, summary.sold),
      amount('Đã giảm giá', summary.discounts),
      amount(`Trả hàng (${summary.return_count} phiếu)`, summary.returned_value),
      amount(`Huỷ (${summary.cancelled_count} đơn)`, summary.cancelled_value),
      amount('Thu chuyển khoản', summary.transfers_taken),
      ...unlessZero('Thu vào quỹ tiền mặt khác', summary.in_other_tills),
    ],
    table:
      events.length > 0
        ? tableOf(events, [
            {
              heading: 'Phát sinh trong ca',
              kind: 'name',
              cell: (event) => describe(dayOf(closed_at), event),
            },
            moneyColumn('Số tiền', (event) => event.amount),
          ])
        : undefined,
    totals: [
      amount('Tiền đầu ca', shift.opening_cash),
      amount('Thu của khách', summary.cash_taken),
      ...unlessZero('Hoàn cho khách', -summary.cash_refunded),
      ...unlessZero('Tiền bỏ vào két', summary.cash_in),
      ...unlessZero('Tiền lấy khỏi két', -summary.cash_out),
      amount('Két phải có', shift.expected_cash ?? 0, true),
      amount('Đếm được', shift.counted_cash ?? 0, true),
      {
        label: difference === 0 ? 'Chênh lệch' : difference > 0 ? 'Thừa' : 'Thiếu',
        value: formatMoney(Math.abs(difference)),
        strong: true,
      },
    ],
    remarks: [
      ...ifAny('Phiếu chênh lệch', voucher),
      ...ifAny('Đơn gửi về sau khi đóng ca', summary.late_count > 0 ? String(summary.late_count) : null),
      ...ifAny('Ghi chú', shift.note),
    ],
    signers: ['Thu ngân', 'Người nhận bàn giao'],
  };
}
