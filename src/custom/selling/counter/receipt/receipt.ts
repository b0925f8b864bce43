import { printedLot } from '../../../../../domain/lots';
import type { Dong } from '../../../../../domain/money';
import {
  amount,
  amountsOf,
  balanceFacts,
  changeFacts,
  SALES_NOTE,
  type Fact,
} from '../../../../../domain/paper-facts';
import { formatQuantity } from '../../../../../domain/quantity';
import type { Order } from '../../orders/orderType';

type Line = Pick<Order['details'][number], 'unit' | 'quantity' | 'unit_price' | 'sub_total' | 'is_gift'>;

/** All that is printed of a sale, as plain data that outlasts a reload. */
export interface Receipt {
  /** The order's number, once the server has given one. */
  code?: string;
  order_id?: number;
  invoice?: Pick<Order, 'invoice_no' | 'reservation_code'>;
  payment_code: string;
  sold_at: string;
  seller: string;
  customer: { name: string; phone?: string };
  lines: (Line & { name: string; lots?: string[] })[];
  amounts: Pick<Order, 'sub_total' | 'discount_amount' | 'total_vat' | 'total' | 'prices_include_vat'>;
  exchange?: { code: string; cash: Dong };
  /** The empties handed back, or the customer's containers once the server has said. */
  remarks?: Fact[];
  cash: Dong;
  transfer: Dong;
  change: Dong;
  paid: Dong;
  /** For the cashier. It is not printed. */
  warning?: string;
}

/** What the books hold is what is printed. */
export function asPosted(receipt: Receipt, order: Order): Receipt {
  const { code, paid, sub_total, discount_amount, total_vat, total, prices_include_vat } = order;
  return {
    ...receipt,
    code,
    order_id: order.id,
    warning: order.warning,
    paid,
    remarks: order.container_remarks ?? receipt.remarks,
    amounts: { sub_total, discount_amount, total_vat, total, prices_include_vat },
    lines: order.details.map((line) => {
      const { inventory_name: name, unit, quantity, unit_price, is_gift } = line;
      const lots = line.lots.map((part) =>
        [
          line.kind === 'combo' && `${part.product_name} –`,
          `${printedLot(part)}: ${formatQuantity(part.quantity)} ${part.unit}`,
        ]
          .filter(Boolean)
          .join(' '),
      );
      return { name, lots, unit, quantity, unit_price, is_gift, sub_total: line.sub_total };
    }),
  };
}

export function totalFacts({ amounts, exchange, cash, transfer, change, paid }: Receipt): Fact[] {
  return [
    ...amountsOf(amounts, SALES_NOTE.total),
    ...(cash > 0 && transfer > 0 ? [amount('Tiền mặt', cash), amount('Chuyển khoản', transfer)] : []),
    ...changeFacts({ tendered: change > 0 ? cash + change : null, change }),
    ...balanceFacts(amounts.total, paid),
    ...(exchange ? [amount(`Có tính hàng trả ${exchange.code}`, exchange.cash)] : []),
  ];
}
