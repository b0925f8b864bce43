import { LIMITS } from '../../../../../domain/limits';
import { isTaxCode } from '../../../../../domain/tax-code';
import {
  BadCell,
  balance,
  code,
  details,
  digits,
  field,
  type FieldType,
  inEveryLanguage,
  joined,
  listed,
  money,
  name,
  type RowOf,
  text,
  yesOrNo,
} from '../../../../intake/fields';
import type { ImportFormat } from '../reading/format';
import type { Totals } from '../totals';

/** Text that is kept however it looks, with a warning when it looks wrong. `lostZero` is how it looks without its first 0. */
function checked(isUsual: (value: string) => boolean, lostZero?: RegExp): FieldType<string> {
  return {
    read(cell, reader) {
      const written = digits.read(cell, reader) ?? '';
      const value = lostZero?.test(written) ? `0${written}` : written;
      if (!isUsual(value)) reader.warn('cell_unusual');
      return value || undefined;
    },
  };
}

const PHONE_WITHOUT_ZERO = /^([35789]\d{8}|2\d{9})$/;

const phone = checked(
  (value) => /^((0|\+?84)[1-9]\d{8,9}|1[89]00\d{4,6})$/.test(value.replace(/[\s.()-]/g, '')),
  PHONE_WITHOUT_ZERO,
);
const taxCode = checked(isTaxCode, /^(\d{9}(-\d{3})?|\d{11})$/);
const email = checked((value) => /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(value));

const contactDetails: FieldType<string> = {
  ...joined(', '),
  read(cell, reader) {
    const parts = String(cell).split(', ');
    return text().read(parts.map((part) => part.replace(PHONE_WITHOUT_ZERO, '0$&')).join(', '), reader);
  },
};

// Sapo writes a province as Hà_Nội.
const place: FieldType<string> = {
  ...joined(', '),
  read: (cell, reader) => text().read(String(cell).replaceAll('_', ' '), reader),
};

/** As in 30, "30 ngày" or "Net 30". */
const days: FieldType<number> = {
  numbers: 'whole',
  read(cell, reader) {
    const bare =
      typeof cell === 'string' ? cell.replace(/^net\s*(?=\d)|(?<=\d)\s*(ng[aà]y|days?)$/gi, '') : cell;
    const count = money.read(bare, reader) ?? 0;
    if (count > LIMITS.paymentDays) throw new BadCell('max_value', { max: LIMITS.paymentDays });
    return count;
  },
};

const shared = {
  phone: field(phone, 'Điện thoại; SĐT; ĐT; Di động; ĐT di động; Phone'),
  address: field(joined(', '), 'Địa chỉ 1; Địa chỉ 2; Phường/Xã'),
  location: field(place, 'Khu vực giao hàng; Quận huyện; Tỉnh thành; Tỉnh/Thành phố'),
  email: field(email),
  tax: field(taxCode, 'MST'),
  website: field(text()),
  fax: field(code),
  contact_name: field(text(), 'Người liên hệ; Chủ cửa hàng'),
  contact_details: field(
    contactDetails,
    'Người liên hệ - SĐT; Người liên hệ - Số điện thoại; Người liên hệ - Email',
  ),
  payment_days: field(days, 'Số ngày nợ; Số ngày công nợ; Hạn nợ (ngày); Thời hạn thanh toán (ngày)'),
  status: field(yesOrNo),
  description: field(joined('\n', Infinity), 'Ghi chú'),
  other_details: field(
    details,
    'Công ty; Chính sách giá mặc định; Chiết khấu mặc định (%); Kỳ hạn thanh toán mặc định',
  ),
};

const ANY_DEBT = 'Nợ hiện tại; Nợ đầu kỳ; Công nợ đầu kỳ; Dư nợ; Nợ';

const agentFields = {
  agency_code: field(code, 'Mã khách hàng; Mã KH; Mã cửa hàng; Mã đối tượng; Mã; Customer code; Code'),
  agency_name: field(
    name,
    'Tên khách hàng; Tên KH; Tên cửa hàng; Tên quán; Tên đối tượng; Khách hàng; Đại lý; Cửa hàng; Họ tên; Họ và tên; Tên; Customer name; Name',
    { required: true },
  ),
  debt: field(balance, `Nợ cần thu hiện tại; Nợ phải thu; ${ANY_DEBT}`),
  credit_limit: field(money, 'Số nợ tối đa'),
  sales_id: field(code, 'SĐT nhân viên phụ trách; Nhân viên phụ trách'),
  price_list_id: field(text(), 'Chính sách giá mặc định'),
  agent_label: field(text(), 'Nhóm khách hàng; Mã nhóm khách hàng; Nhóm KH, NCC'),
  also_supplier: field(yesOrNo),
  ...shared,
};

const supplierFields = {
  supplier_code: field(code, 'Mã NCC; Mã đối tượng; Mã; Code'),
  supplier_name: field(name, 'Tên NCC; Tên đối tượng; Nhà cung cấp; Tên; Name', { required: true }),
  debt: field(balance, `Nợ cần trả hiện tại; Nợ phải trả; ${ANY_DEBT}`),
  supplier_group: field(text(), 'Mã nhóm nhà cung cấp; Nhóm KH, NCC'),
  also_agent: field(yesOrNo),
  ...shared,
};

const ignored = [
  ...inEveryLanguage('traded'),
  ...listed(`STT; Loại khách; Số CMND/CCCD; Ngày sinh; Giới tính; Facebook; Ngày giao dịch cuối; Tổng bán;
    Tổng bán (Không import); Tổng bán trừ trả hàng; Tổng mua; Tổng mua trừ trả hàng; Người tạo; Ngày tạo;
    Chi nhánh tạo; Áp dụng ưu đãi; Phương thức thanh toán mặc định; Tổng chi tiêu; Tags; Nhãn; Là tổ chức/cá nhân`),
];

const worthOf = ({ debt = 0 }: PartyRow): Totals => ({ total_debt: debt });

export const agentFormat: ImportFormat<typeof agentFields> = {
  fields: agentFields,
  identity: ['agency_code', 'agency_name', 'phone'],
  ignored,
  nameOf: (row: PartyRow) => row.agency_name,
  worthOf,
};

export const supplierFormat: ImportFormat<typeof supplierFields> = {
  fields: supplierFields,
  identity: ['supplier_code', 'supplier_name', 'phone'],
  ignored,
  nameOf: (row: PartyRow) => row.supplier_name,
  worthOf,
};

export type PartyRow = RowOf<typeof agentFields & typeof supplierFields>;
