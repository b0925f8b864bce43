import { PRODUCT_KINDS, type ProductKind } from '../../../../../domain/documents';
import { LIMITS } from '../../../../../domain/limits';
import type { Dong } from '../../../../../domain/money';
import { perDetail } from '../../../../../domain/products';
import { type Milli, ONE } from '../../../../../domain/quantity';
import { VAT_NOT_DECLARED, VAT_NOT_SUBJECT } from '../../../../../domain/totals';
import { TAX_ACTIVITIES } from '../../../../../domain/tax-rules';
import { splitList } from '../../../../sheets/cell-lists';
import {
  BadCell,
  type CellReader,
  choice,
  code,
  cost,
  details,
  digits,
  field,
  type FieldType,
  inEveryLanguage,
  joined,
  listed,
  money,
  name,
  perColumn,
  quantity,
  type RowOf,
  signedCost,
  signedDecimal,
  text,
  wordKey,
  yesOrNo,
} from '../../../../intake/fields';
import { expiryDate } from './expiry-dates';

const KIND_WORDS = {
  goods: `Hàng hóa; Hàng sản xuất; Sản phẩm thường; Sản phẩm Serial; Vật tư hàng hóa;
    Nguyên vật liệu; Thành phẩm; Công cụ dụng cụ`,
  service: 'Dịch vụ; Sản phẩm dịch vụ; Chỉ là diễn giải',
  combo: 'Combo; Combo - đóng gói; Sản phẩm combo; Combo sản phẩm',
};
/** Sapo's own kind for goods that are kept in lots. */
export const GOODS_IN_LOTS = 'lots';
const kind = choice<ProductKind | typeof GOODS_IN_LOTS>([
  ...PRODUCT_KINDS.map((value): [ProductKind, string[]] => [
    value,
    [...listed(KIND_WORDS[value]), ...inEveryLanguage(value)],
  ]),
  [GOODS_IN_LOTS, ['Sản phẩm lô - HSD']],
]);

/** MISA gives such a rate in the next column. */
export const OTHER_RATE = 'other';

const VAT_WORDS = new Map<string, number | typeof OTHER_RATE>([
  ['kct', VAT_NOT_SUBJECT],
  ['khongchiuthue', VAT_NOT_SUBJECT],
  ['kkknt', VAT_NOT_DECLARED],
  ['khongkekhaithue', VAT_NOT_DECLARED],
  ['khac', OTHER_RATE],
]);

const vat: FieldType<number | typeof OTHER_RATE> = {
  read(cell, reader) {
    if (VAT_WORDS.has(wordKey(String(cell)))) return VAT_WORDS.get(wordKey(String(cell)));
    const rate = reader.number(
      String(cell)
        .replace(/^(VAT|KH[AÁ]C\s*:)|%$/gi, '')
        .trim(),
      'quantity',
    );
    if (!Number.isInteger(rate)) throw new BadCell('whole_number');
    if (rate < VAT_NOT_SUBJECT) throw new BadCell('min_value', { min: 0 });
    if (rate > 100) throw new BadCell('max_value', { max: 100 });
    return rate;
  },
};

const factor: FieldType<Milli> = {
  ...quantity,
  read(cell, reader) {
    const value = quantity.read(cell, reader);
    if (!value) throw new BadCell('above_value', { min: 0 });
    return value;
  },
};

function listOf<Item>(
  max: number,
  readItem: (parts: string[], reader: CellReader) => Item,
): FieldType<Item[]> {
  return {
    read(cell, reader) {
      const items = splitList(String(cell));
      if (items.length > max) throw new BadCell('max_items', { max });
      if (items.some(([first]) => !first)) throw new BadCell('invalid_format');
      return items.map((parts) => readItem(parts, reader));
    },
  };
}

export interface FileUnit {
  name: string;
  factor: Milli;
  price?: Dong;
  barcode?: string;
}

const components = listOf(LIMITS.components, ([part = '', count, ...rest], reader) => {
  if (!count || rest.length > 0) throw new BadCell('invalid_format');
  return { code: part, quantity: factor.read(count, reader) ?? ONE };
});

const altUnits = listOf(LIMITS.altUnits, ([unit = '', count, price, barcode], reader): FileUnit => {
  if (!count) throw new BadCell('invalid_format');
  return {
    name: text().read(unit, reader) ?? '',
    factor: factor.read(count, reader) ?? ONE,
    price: price ? money.read(price, reader) : undefined,
    barcode: barcode ? digits.read(barcode, reader) : undefined,
  };
});

const known = {
  product_code: field(code, 'Mã hàng hóa; Mã SKU; Mã sản phẩm; Mã SP; Mã VTHH; SKU; SKU phân loại; Mã; Code'),
  parent_code: field(code, 'SKU sản phẩm'),
  product_name: field(name, 'Tên hàng hóa; Tên sản phẩm; Tên SP; Tên VTHH; Tên; Name', { required: true }),
  unit: field(text(), 'ĐVT; Đơn vị; Đơn vị tính chính; ĐVT chính'),
  sale_price: field(
    money,
    'PL_Giá bán lẻ; Giá bán lẻ; Bảng giá chung; Đơn giá bán; Đơn giá bán 1; Đơn giá; Giá; Price',
  ),
  cost_price: field(cost, 'Giá vốn khởi tạo; Giá vốn bình quân; Giá nhập; PL_Giá nhập; Đơn giá mua; Cost'),
  purchase_price: field(cost, 'PL_Giá nhập; Đơn giá mua'),
  price_list: field(perColumn(money)),
  stock_quantity: field(
    signedDecimal,
    'Tồn kho ban đầu; Số lượng tồn; SL tồn; Tồn đầu kỳ; Tồn cuối kỳ; Tồn; Số lượng; SL; Stock; Quantity; Qty',
  ),
  stock_value: field(signedCost, 'Giá trị tồn kho'),
  tracks_lots: field(yesOrNo, 'Quản lý lô-hạn sử dụng; Quản lý lô; Theo dõi lô'),
  lot: field(perColumn(code), 'Lô; Mã lô; Lô hàng; Tên lô; Lô sản xuất; Số lô SX; Batch; Lot no'),
  expires_on: field(
    perColumn(expiryDate),
    'HSD; Hạn dùng; Ngày hết hạn; Expiry; Expiry date; Exp; Best before',
  ),
  lot_quantity: field(perColumn(quantity)),
  branch: field(text(), 'Tên chi nhánh; Mã kho; Tên kho; Kho'),
  kind: field(kind, 'Loại hàng; Hình thức quản lý sản phẩm; Tính chất', { otherwise: 'category' }),
  barcode: field(digits),
  category: field(
    text(LIMITS.note),
    'Nhóm hàng (3 cấp); Loại sản phẩm; Mã nhóm VTHH; Nhóm VTHH; Nhóm sản phẩm; Danh mục',
  ),
  sub_category: field(text()),
  brand: field(text(), 'Nhãn hiệu'),
  market_price: field(money),
  vat: field(vat, 'Tỷ lệ tính thuế (%); Thuế suất GTGT (%); Thuế đầu ra (%); Thuế GTGT; VAT; Thuế'),
  vat_other: field(vat, '% thuế suất KHAC'),
  tax_activity: field(choice(TAX_ACTIVITIES.map((value) => [value, inEveryLanguage(`activity_${value}`)]))),
  is_taxed: field(yesOrNo, 'Áp dụng thuế'),
  prices_include_vat: field(text(), 'Giá áp dụng thuế'),
  min_stock: field(quantity, 'Tồn nhỏ nhất; Số lượng tồn tối thiểu'),
  max_stock: field(quantity, 'Tồn lớn nhất'),
  alt_units: field(altUnits),
  sale_unit: field(text()),
  purchase_unit: field(text()),
  base_code: field(code, 'Mã ĐVT cơ bản'),
  factor: field(quantity, 'Quy đổi'),
  components: field(components, 'Hàng thành phần'),
  variant: field(name, 'Tên phiên bản sản phẩm; Tên phân loại'),
  attributes: field(
    joined(' - '),
    'Giá trị thuộc tính 1; Giá trị thuộc tính 2; Giá trị thuộc tính 3; Thuộc tính; Size; Kích cỡ; Màu; Màu sắc',
  ),
  warranty_period: field(text(), 'Chính sách bảo hành; Bảo hành'),
  status: field(yesOrNo, 'Đang kinh doanh'),
  description: field(joined('\n', Infinity), 'Mô tả sản phẩm; Ghi chú'),
  other_details: field(details, 'Vị trí; Điểm lưu kho'),
};

const plain = perDetail({
  text: field(text()),
  note: field(text(LIMITS.note)),
  money: field(money),
  quantity: field(quantity),
});

// The known fields come first, and keep their own readers.
export const fields = { ...known, ...plain, ...known };

export type ProductRow = RowOf<typeof fields>;
