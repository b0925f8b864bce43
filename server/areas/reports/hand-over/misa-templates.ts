import { VAT_NAMES } from '../../../../domain/totals';
import type { Cell, CellType, Sheet } from '../../../sheets/xlsx-writer';

// The headings of MISA SME's import templates, which it matches by name. `docs/vat.md` says how well each is known.

const RECEIPT_START =
  'Hiển thị trên sổ; Ngày hạch toán (*); Ngày chứng từ (*); Số chứng từ (*); Mã đối tượng; Tên đối tượng; Địa chỉ';
const POSTING = 'Diễn giải; TK Nợ (*); TK Có (*); Số tiền; Đối tượng; TK ngân hàng';
const RATE = '% thuế GTGT; Tỷ lệ tính thuế (Thuế suất KHAC)';

/** By the name of the template's sheet. The last heading of the sales and of the goods is ours. */
const TEMPLATES = {
  'Chứng từ bán hàng': `Hiển thị trên sổ; Hình thức bán hàng; Phương thức thanh toán; Kiêm phiếu xuất kho;
    XK vào khu phi thuế quan và các TH được coi như XK; Lập kèm hóa đơn; Đã lập hóa đơn; Ngày hạch toán (*);
    Ngày chứng từ (*); Số chứng từ (*); Số phiếu xuất; Lý do xuất; Số hóa đơn; Ngày hóa đơn; Mã khách hàng;
    Tên khách hàng; Địa chỉ; Mã số thuế; Diễn giải; Nộp vào TK; NV bán hàng; Mã hàng (*); Tên hàng; Hàng khuyến mại;
    TK Tiền/Chi phí/Nợ (*); TK Doanh thu/Có (*); ĐVT; Số lượng; Đơn giá sau thuế; Đơn giá; Thành tiền; Tỷ lệ CK (%);
    Tiền chiết khấu; TK chiết khấu; Giá tính thuế XK; % thuế XK; Tiền thuế XK; TK thuế XK; ${RATE}; Tiền thuế GTGT;
    TK thuế GTGT; HH không TH trên tờ khai thuế GTGT; Kho; TK giá vốn; TK Kho; Đơn giá vốn; Tiền vốn;
    Hàng hóa giữ hộ/bán hộ; Ký hiệu HĐ`,
  'Chứng từ mua hàng nhập kho': `Hiển thị trên sổ; Hình thức mua hàng; Phương thức thanh toán; Nhận kèm hóa đơn;
    Ngày hạch toán (*); Ngày chứng từ (*); Số phiếu nhập (*); Số chứng từ thanh toán; Mẫu số HĐ; Ký hiệu HĐ; Số hóa đơn;
    Ngày hóa đơn; Mã nhà cung cấp; Tên nhà cung cấp; Người giao hàng; Diễn giải; NV mua hàng; Mã hàng (*); Tên hàng; Kho;
    Hàng hóa giữ hộ/bán hộ; TK kho (*); TK công nợ/TK tiền (*); ĐVT; Số lượng; Đơn giá; Thành tiền; Tỷ lệ CK;
    Tiền chiết khấu; Phí hàng về kho/Chi phí mua hàng; ${RATE}; Tiền thuế GTGT; TKĐƯ thuế GTGT; TK thuế GTGT;
    Nhóm HHDV mua vào; Phí trước hải quan; Giá tính thuế NK; % thuế NK; Tiền thuế NK; TK thuế NK; % thuế TTĐB;
    Tiền thuế TTĐB; TK thuế TTĐB; Mã số thuế`,
  'Chứng từ mua dịch vụ': `Hiển thị trên sổ; Phương thức thanh toán; Là CP mua hàng; Ngày hạch toán (*);
    Ngày chứng từ (*); Số chứng từ (*); Mã nhà cung cấp; Tên nhà cung cấp; Địa chỉ;
    Diễn giải/Lý do chi/Nội dung thanh toán; NV mua hàng; Mã dịch vụ (*); Tên dịch vụ; TK chi phí/TK kho;
    TK công nợ/TK tiền; Đối tượng; ĐVT; Số lượng; Đơn giá; Thành tiền; ${RATE}; Tiền thuế GTGT; TK thuế GTGT; Mẫu số HĐ;
    Ký hiệu HĐ; Số hóa đơn; Ngày hóa đơn; Nhóm HHDV mua vào; Mã NCC; Tên NCC; Mã số thuế NCC; Địa chỉ NCC`,
  'Phiếu thu': `${RECEIPT_START}; Lý do nộp; Diễn giải lý do nộp; Người nộp; Nhân viên thu; Kèm theo; ${POSTING}`,
  'Phiếu chi': `${RECEIPT_START}; Nhân viên; Kèm theo; Lý do chi; Diễn giải lý do chi; Người nhận; ${POSTING};
    Diễn giải (Thuế); TK thuế GTGT; Tiền thuế GTGT; ${RATE}; Giá trị HHDV chưa thuế; Ngày hóa đơn; Số hóa đơn;
    Mẫu số hóa đơn; Ký hiệu hóa đơn; Nhóm HHDV mua vào; Mã nhà cung cấp; Tên nhà cung cấp; Mã số thuế nhà cung cấp`,
  'Chứng từ nghiệp vụ khác': `Hiển thị trên sổ; Ngày hạch toán (*); Ngày chứng từ (*); Số chứng từ (*); Diễn giải;
    TK Nợ (*); TK Có (*); Số tiền; Đối tượng Nợ; Đối tượng Có`,
  'Khách hàng':
    'Là tổ chức/cá nhân; Mã khách hàng (*); Tên khách hàng (*); Địa chỉ; Mã số thuế; Điện thoại; Email',
  'Nhà cung cấp':
    'Là tổ chức/cá nhân; Mã nhà cung cấp (*); Tên nhà cung cấp (*); Địa chỉ; Mã số thuế; Điện thoại; Email',
  'Vật tư hàng hóa': 'Mã hàng (*); Tên hàng (*); Tính chất; Đơn vị tính chính; Thuế suất GTGT',
};
export type Template = keyof typeof TEMPLATES;

/** By heading. One that the template lacks is left out. */
export type MisaRow = Record<string, Cell>;

function typeOf(heading: string): CellType {
  if (heading.startsWith('Ngày')) return 'day';
  if (/^(Thành tiền|Tiền|Số tiền|Giá trị)/.test(heading)) return 'money';
  return /^(Số lượng|Đơn giá|%|Tỷ lệ|Thuế suất|Kiêm|Lập kèm|Đã lập|Nhận kèm|Là |Hàng khuyến)/.test(heading)
    ? 'number'
    : 'text';
}

export function misaSheet(title: Template, batches: AsyncIterable<MisaRow[]>): Sheet {
  const headings = TEMPLATES[title].split(/;\s+/);
  // MISA refuses a longer text.
  const cellOf = (value: Cell, heading: string): Cell =>
    typeof value === 'string' ? value.slice(0, /^Tên (?!hàng)/.test(heading) ? 128 : 255) : value;
  async function* cells(): AsyncIterable<Cell[][]> {
    for await (const rows of batches)
      yield rows.map((row) => headings.map((heading) => cellOf(row[heading], heading)));
  }
  return {
    title,
    columns: headings.map((heading) => ({ heading, type: typeOf(heading) })),
    batches: cells(),
  };
}

const LISTED_RATES = [0, 5, 8, 10];

export function rateCells(vat: number): MisaRow {
  const listed = VAT_NAMES[vat] ?? LISTED_RATES.find((rate) => rate === vat);
  return {
    '% thuế GTGT': listed ?? 'KHAC',
    'Tỷ lệ tính thuế (Thuế suất KHAC)': listed === undefined ? vat : null,
  };
}

/** From the chart of Circular 133/2016. */
export const ACCOUNTS = {
  cash: '1111',
  banking: '1121',
  agent: '131',
  supplier: '331',
  inputVat: '1331',
  outputVat: '33311',
  stock: '156',
  goodsSold: '5111',
  servicesSold: '5113',
  costOfSales: '632',
  expense: '6422',
  otherIncome: '711',
  otherExpense: '811',
} as const;
