import { formOf } from '../client';
import type { Job } from '../shop';

const SUNDRIES = [
  'Mã hàng;Tên hàng;ĐVT;Nhóm hàng;Giá bán;Giá vốn;Tồn kho',
  'PK-KHUI;Đồ khui bia inox;Cái;Phụ kiện;12000;7000;60',
  'PK-LY;Ly thuỷ tinh có quai 380ml;Cái;Phụ kiện;18000;11500;120',
  'PK-XO;Xô đá nhựa 3 lít;Cái;Phụ kiện;35000;24000;25',
];

/** After the last count and price list, so that the visitor can still undo it. */
export const importSundries: Job = async ({ shop, shops, daysLeft }) => {
  if (daysLeft > 0 || shop !== shops[0]) return;
  const form = formOf({ store_id: shop.id, file_name: 'phu-kien.csv' });
  form.set('file', new Blob([SUNDRIES.join('\n')]));
  await shop.staff.owner.post('/products/import', form);
};
