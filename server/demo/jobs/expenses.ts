import type { Dong } from '../../../domain/money';
import { share } from '../prices';
import { demandOn } from '../seasons';
import type { Job } from '../shop';
import { billOn } from './bills';
import { pay } from './vouchers';

const SUNDRIES = [
  ['Gara Hai Lúa', 'Sửa xe tải'],
  ['Văn phòng phẩm Mực Tím Nhỏ', 'Giấy in và mực in'],
  ['Điện lạnh Quang Vinh', 'Bảo trì tủ mát'],
] as const;

const UTILITY = { vat: 8, seller_tax_code: '1809990095' };

const OVERHAUL = {
  category: 'Chi phí khác',
  name: 'Gara Hai Lúa',
  note: 'Đại tu xe tải',
  value: 5_940_000,
  vat: 8,
  payment_method: 'cash',
} as const;

export const payExpenses: Job = async (day) => {
  const { shop, date, random } = day;
  const { rent, wages, utilities, freight } = shop.monthly;
  const month = `tháng ${date.slice(5, 7)}/${date.slice(0, 4)}`;
  const seasonal = (usual: Dong): Dong =>
    share(usual, Math.round(demandOn(date) * random.between(90, 110)), 1_000);
  const bills = [
    ['03', 'Tiền thuê mặt bằng', 'Bà Lý Kim Hoa', rent, 'banking'],
    ['12', 'Điện nước', 'Điện lực và cấp nước', seasonal(utilities), 'banking'],
    ['20', 'Vận chuyển', 'Nhà xe Tám Lợi', seasonal(freight), 'cash'],
    ['28', 'Tiền lương', 'Nhân viên cửa hàng', wages, 'banking'],
  ] as const;
  for (const [dayOfMonth, category, name, value, payment_method] of bills) {
    const bill = category === 'Điện nước' && { ...UTILITY, ...billOn(day, 'DN') };
    if (date.endsWith(dayOfMonth))
      await pay(shop, { category, name, value, payment_method, note: `${category} ${month}`, ...bill });
  }

  // Over the cash limit, so that the VAT return has something to warn of.
  if (date.endsWith('14') && day.daysLeft < 70) await pay(shop, { ...OVERHAUL, ...billOn(day, 'GL') });

  if (!random.chance(0.03)) return;
  const [name, note] = random.pick(SUNDRIES);
  const value = random.between(3, 25) * 50_000;
  await pay(shop, { category: 'Chi phí khác', name, note, value, payment_method: 'cash' });
};
