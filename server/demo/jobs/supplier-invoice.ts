import { sumBy } from '../../../domain/arithmetic';
import { groupBy } from '../../../domain/collections';
import { seriesOn } from '../../../domain/invoices';
import { taxOn } from '../../../domain/totals';
import { CASE } from '../cast/catalogue';
import { formOf } from '../client';
import { markup } from '../markup';
import { caseCost } from '../prices';
import type { Supplier, Workday } from '../shop';
import type { Purchase } from './purchasing';

/** A draft stock-in made from the supplier's e-invoice. */
export async function importDelivery(
  { shop, date, age }: Workday,
  supplier: Supplier,
  purchases: readonly Purchase[],
): Promise<void> {
  const { tax } = await shop.staff.owner.get<{ tax: string }>(`/supplier/${supplier.id}`);
  const HHDVu = purchases.map(({ goods, cases }) => ({
    TChat: 1,
    MHHDVu: goods.code,
    THHDVu: goods.name,
    DVTinh: CASE,
    SLuong: cases,
    DGia: caseCost(goods, age),
    ThTien: cases * caseCost(goods, age),
    TSuat: `${goods.vat}%`,
  }));
  const LTSuat = [...groupBy(HHDVu, (line) => line.TSuat)].map(([TSuat, lines]) => {
    const ThTien = sumBy(lines, (line) => line.ThTien);
    return { TSuat, ThTien, TThue: taxOn(ThTien, Number.parseInt(TSuat)) };
  });
  const DLHDon = {
    TTChung: {
      KHMSHDon: 1,
      KHHDon: seriesOn(date, 'C00TAA'),
      SHDon: 9_000 + shop.id,
      NLap: date,
      DVTTe: 'VND',
    },
    NDHDon: {
      NBan: { Ten: supplier.name, MST: tax, DChi: supplier.address },
      NMua: { MST: shop.profile.supplier_tax_code },
      DSHHDVu: { HHDVu },
      TToan: { THTTLTSuat: { LTSuat }, TgTTTBSo: sumBy(LTSuat, (rate) => rate.ThTien + rate.TThue) },
    },
  };
  const matches = Object.fromEntries(
    purchases.map(({ goods }, index) => [index + 1, { product_id: goods.id }]),
  );
  const form = formOf({ store_id: shop.id, matches: JSON.stringify(matches) });
  form.set('file', new File([markup({ HDon: { DLHDon } })], 'hoa-don.xml'));
  await shop.staff[shop.storekeeper].post('/receipt/import-invoice', form);
}
