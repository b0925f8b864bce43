import { foldText } from '../../../../../domain/text';
import { inEveryLanguage, listed } from '../../../../intake/fields';
import type { ImportFormat } from '../reading/format';
import { worthOf } from './cells';
import { fields, type ProductRow } from './fields';
import { variantCompleter } from './variants';

/** Sapo marks each price policy with `PL_`, and KiotViet heads each price book with its name. */
const OF_A_LIST = /^(pl_|bang gia |gia (ban )?(si|buon|dai ly|cong tac vien|ctv)\b|don gia ban [2-9]$)/;

/** KiotViet numbers the columns of a product's lots. */
const OF_A_LOT = /^(lo|han su dung|ton) \d+$/;

export const productFormat: ImportFormat<typeof fields> = {
  fields,
  identity: ['product_code', 'product_name'],
  ignored: [
    ...inEveryLanguage('average_cost'),
    ...listed(`STT; Mã HH liên quan; Hình ảnh (url1,url2...); Trọng lượng; Được bán trực tiếp; Mẫu ghi chú; KH đặt;
      Dự kiến hết hàng; Thời gian tạo; Tags; Nhóm ngành nghề tính thuế GTGT, TNCN; Thuộc tính 1; Thuộc tính 2;
      Thuộc tính 3; Khối lượng; Đơn vị khối lượng; Ảnh đại diện; Số ngày cảnh báo hết hạn; Thuế đầu vào (%);
      Áp dụng bảo hành; Mã nhóm ngành nghề; Mã phân loại`),
  ],
  // Shopee's own number, which all the variants of a product share.
  shadowed: { 'Mã sản phẩm': 'Mã phân loại' },
  spellingsOf: (heading) => [
    heading,
    ...(OF_A_LOT.exec(foldText(heading))?.slice(1) ?? []).map((name) =>
      name === 'ton' ? 'Tồn theo lô' : name,
    ),
    ...(OF_A_LIST.test(foldText(heading)) ? inEveryLanguage('price_list') : []),
  ],
  completer: variantCompleter,
  nameOf: (row: ProductRow) => row.product_name,
  worthOf,
};
