import { LANGUAGES } from '../../../../../domain/languages';
import { LOCALES } from '../../../../../locales';
import { field, inEveryLanguage, listed, money, quantity, type RowOf, text } from '../../../../intake/fields';
import { fields as product } from '../products/fields';
import type { ImportFormat } from '../reading/format';

const fields = {
  product_code: product.product_code,
  product_name: { ...product.product_name, required: undefined },
  unit: product.unit,
  min_quantity: field(quantity, 'Từ số lượng; SL tối thiểu; Từ SL; Số lượng từ; Min quantity'),
  min_unit: field(text()),
  listed_price: field(
    money,
    `Giá mới; Giá sỉ; Giá bán sỉ; Giá buôn; Giá bán buôn; PL_Giá bán buôn; Giá đại lý; Đơn giá;
      ${[...inEveryLanguage('price'), ...inEveryLanguage('sale_price')].join(';')}`,
    { required: true },
  ),
};

export type PriceRow = RowOf<typeof fields>;

export const priceRowFormat: ImportFormat<typeof fields> = {
  fields,
  identity: ['product_code', 'product_name'],
  ignored: listed('STT; Nhóm hàng; Thương hiệu; Tồn kho; Giá vốn; Giá nhập cuối; Bảng giá chung'),
  // Our export shows the catalogue's price beside the list's.
  shadowed: Object.fromEntries(
    LANGUAGES.map((code) => [LOCALES[code].fields.sale_price, LOCALES[code].fields.listed_price]),
  ),
  nameOf: (row: PriceRow) => row.product_name ?? row.product_code,
  worthOf: () => ({}),
};
