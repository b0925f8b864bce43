import { seriesOn } from '../../../domain/invoices';
import type { Dong } from '../../../domain/money';
import type { Saved } from '../client';
import { share } from '../prices';
import type { Workday } from '../shop';

const CARRIER = { seller_name: 'Nhà xe Tám Lợi', seller_tax_code: '1809990088' };

/** A seller's invoice of that day, with a number that no other day or store has. */
export function billOn({ shop, date, age }: Workday, letters: string): object {
  return {
    invoice_series: seriesOn(date, `C00T${letters}`),
    invoice_no: String(1_000 + 10 * age + shop.id).padStart(8, '0'),
    invoice_date: date,
  };
}

/** The invoice follows the goods, so the newest deliveries still wait for its number. */
export function enterBill(day: Workday, receipt: Saved): void {
  day.later(3, ({ shop }) => shop.staff.owner.post(`/receipt/invoice/${receipt.id}`, billOn(day, 'AA')));
}

/** The carrier brings its bill some days after the goods, when part of them is sold. */
export function chargeFreight(day: Workday, receipt: Saved & { total: Dong }): void {
  const value = Math.max(share(Math.round(receipt.total / 4), 1, 1_000), 50_000);
  day.later(4, (later) =>
    later.shop.staff.owner.post('/landed-costs', {
      receipt_id: receipt.id,
      value,
      vat: 8,
      note: 'Cước xe tải và bốc xếp',
      payment: { value: (value / 100) * 108, payment_method: 'cash' },
      ...CARRIER,
      ...billOn(later, 'TL'),
    }),
  );
}
