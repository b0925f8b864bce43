import { fromMilli, type Milli } from '../../../../domain/quantity';
import type { Day } from '../../../../domain/dates';
import type { DocumentKind } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { VAT_NAMES, VAT_NOT_DECLARED } from '../../../../domain/totals';
import type { SelectedBy } from '../../../db/rows';
import { label } from '../../../messages/translate';
import type {
  selectDebtChanges,
  selectParties,
  selectProducts,
  selectPurchases,
  selectSales,
  selectVouchers,
} from './misa-queries';
import { ACCOUNTS, type MisaRow, rateCells } from './misa-templates';

interface Posting {
  date: Day;
  code: string;
  store_id: number;
  is_reversal: number;
  document_kind: DocumentKind;
  note: string | null;
}

/** Each store counts its own documents, so the number names the store. */
function headOf({ date, code, store_id, is_reversal, document_kind, note }: Posting) {
  const what = `${label('vi', document_kind)} ${code}${is_reversal ? ' (huỷ)' : ''}`;
  const number = `${code}-${store_id}${is_reversal ? 'H' : ''}`;
  const text = note ? `${what}: ${note}` : what;
  const cells = {
    'Ngày hạch toán (*)': date,
    'Ngày chứng từ (*)': date,
    'Số chứng từ (*)': number,
    'Diễn giải': text,
  };
  return { number, text, cells };
}

interface Goods {
  product_code: string | null;
  product_name: string | null;
  unit: string | null;
  quantity: Milli | null;
}

/** In the base unit, which is the one that the list of products gives. A price adjustment has no goods. */
function goodsCells({ product_code, product_name, unit, quantity }: Goods, amount: Dong): MisaRow {
  return {
    'Mã hàng (*)': product_code ?? 'DIEUCHINHGIA',
    'Tên hàng': product_name ?? 'Điều chỉnh giá',
    ĐVT: unit,
    'Số lượng': quantity ? fromMilli(quantity) : null,
    'Đơn giá': quantity ? Number((amount / fromMilli(quantity)).toFixed(2)) : null,
    'Thành tiền': amount,
  };
}

const warehouseOf = ({ store_id }: Posting): string => `KHO${store_id}`;

type Sale = SelectedBy<typeof selectSales>;

function saleRow(sale: Sale, isCompany: boolean): MisaRow {
  const { number, cells } = headOf(sale);
  const { invoice_no, invoice_series, line_kind } = sale;
  const movesStock = line_kind === 'goods' && sale.restock !== 0;
  const hasVat = isCompany || sale.tax !== 0;
  return {
    ...cells,
    ...goodsCells(sale, sale.net),
    'Kiêm phiếu xuất kho': sale.moves_stock,
    'Số phiếu xuất': sale.moves_stock ? `X${number}` : null,
    'Lập kèm hóa đơn': invoice_no ? 1 : 0,
    'Đã lập hóa đơn': invoice_no ? 1 : 0,
    'Ký hiệu HĐ': invoice_series,
    // The provider's number begins with the series.
    'Số hóa đơn': invoice_no?.replace(invoice_series ?? '', ''),
    'Ngày hóa đơn': sale.invoice_date,
    'Mã khách hàng': sale.party_code,
    'Tên khách hàng': sale.party_name,
    'Địa chỉ': sale.address,
    'Mã số thuế': sale.tax_code,
    'Hàng khuyến mại': sale.is_gift || null,
    'TK Tiền/Chi phí/Nợ (*)': ACCOUNTS.agent,
    'TK Doanh thu/Có (*)': line_kind === 'service' ? ACCOUNTS.servicesSold : ACCOUNTS.goodsSold,
    ...rateCells(hasVat ? sale.vat : VAT_NOT_DECLARED),
    ...(hasVat && { 'Tiền thuế GTGT': sale.tax, 'TK thuế GTGT': ACCOUNTS.outputVat }),
    ...(movesStock && {
      Kho: warehouseOf(sale),
      'TK giá vốn': ACCOUNTS.costOfSales,
      'TK Kho': ACCOUNTS.stock,
    }),
  };
}

/** MISA knows a combo as a service, so the goods that it takes follow it at no price. */
export function saleRows(sale: Sale, isCompany: boolean): MisaRow[] {
  const { part_code, part_name, part_unit, part_quantity } = sale;
  const part: Sale = {
    ...sale,
    product_code: part_code,
    product_name: part_name,
    unit: part_unit,
    quantity: Math.sign(sale.quantity) * (part_quantity ?? 0),
    line_kind: 'goods',
    net: 0,
    tax: 0,
  };
  return [...(sale.is_first ? [sale] : []), ...(part.quantity ? [part] : [])].map((one) =>
    saleRow(one, isCompany),
  );
}

interface Bought {
  vat: number;
  tax: Dong;
  vat_is_cost: number;
  invoice_series: string | null;
  invoice_no: string | null;
  invoice_date: Day | null;
}

/** MISA takes an empty rate for 10%, so VAT that is part of a household's cost is sent as not declared. */
function billCells({ vat, tax, vat_is_cost, invoice_series, invoice_no, invoice_date }: Bought): MisaRow {
  return {
    ...rateCells(vat_is_cost ? VAT_NOT_DECLARED : vat),
    ...(!vat_is_cost && { 'Tiền thuế GTGT': tax, 'TK thuế GTGT': ACCOUNTS.inputVat }),
    'Ký hiệu HĐ': invoice_series,
    'Ký hiệu hóa đơn': invoice_series,
    'Số hóa đơn': invoice_no,
    'Ngày hóa đơn': invoice_date,
  };
}

/** For the template of goods and for that of services. */
export function purchaseRow(line: SelectedBy<typeof selectPurchases>): MisaRow {
  const { number, text, cells } = headOf(line);
  return {
    ...cells,
    ...goodsCells(line, line.net + (line.vat_is_cost ? line.tax : 0)),
    ...billCells(line),
    'Số phiếu nhập (*)': number,
    'Nhận kèm hóa đơn': line.invoice_no ? 1 : 0,
    'Mã nhà cung cấp': line.party_code,
    'Tên nhà cung cấp': line.party_name,
    'Mã số thuế': line.tax_code,
    Kho: line.quantity ? warehouseOf(line) : null,
    'TK kho (*)': ACCOUNTS.stock,
    'TK công nợ/TK tiền (*)': ACCOUNTS.supplier,

    'Là CP mua hàng': 1,
    'Diễn giải/Lý do chi/Nội dung thanh toán': text,
    'Mã dịch vụ (*)': 'CPMH',
    'Tên dịch vụ': `Chi phí mua hàng: ${line.product_name}`,
    'TK chi phí/TK kho': ACCOUNTS.stock,
    'TK công nợ/TK tiền': ACCOUNTS.supplier,
    'Tên NCC': line.party_name,
    'Mã số thuế NCC': line.tax_code,
  };
}

type Voucher = SelectedBy<typeof selectVouchers>;

/** Null for capital, loans, deposits and the like, which only the accountant can place. */
function otherAccount({ document_kind, party_kind, to_fund_kind, counts_in_profit }: Voucher): string | null {
  const known = party_kind ?? to_fund_kind;
  if (known) return ACCOUNTS[known];
  if (!counts_in_profit) return null;
  return document_kind === 'receipt_voucher' ? ACCOUNTS.otherIncome : ACCOUNTS.expense;
}

export function voucherRow(voucher: Voucher): MisaRow {
  const { sign, vat, category, note, name } = voucher;
  const { text, cells } = headOf({ ...voucher, note: [category, note].filter(Boolean).join(', ') });
  const accounts = [ACCOUNTS[voucher.fund_kind], otherAccount(voucher)];
  const [debit, credit] = voucher.document_kind === 'receipt_voucher' ? accounts : accounts.toReversed();
  const amount = sign * (voucher.vat_is_cost ? voucher.total : voucher.sub_total);
  const hasBill = vat !== null || voucher.invoice_no !== null;
  return {
    ...cells,
    'Mã đối tượng': voucher.party_code,
    'Đối tượng': voucher.party_code,
    'Tên đối tượng': voucher.party_code ? voucher.party_name : name,
    'Địa chỉ': voucher.address,
    'Diễn giải lý do nộp': text,
    'Diễn giải lý do chi': text,
    'Người nộp': name,
    'Người nhận': name,
    'TK Nợ (*)': debit,
    'TK Có (*)': credit,
    'Số tiền': amount,
    'TK ngân hàng': voucher.account_number,
    ...(hasBill && {
      ...billCells({ ...voucher, vat: vat ?? VAT_NOT_DECLARED, tax: sign * voucher.total_vat }),
      'Giá trị HHDV chưa thuế': amount,
      'Tên nhà cung cấp': voucher.party_name,
      'Mã số thuế nhà cung cấp': voucher.tax_code,
    }),
  };
}

export function debtChangeRow(change: SelectedBy<typeof selectDebtChanges>): MisaRow {
  const { party_kind, party_code, total, sign } = change;
  const isGain = total > 0 === (party_kind === 'agent');
  return {
    ...headOf(change).cells,
    'TK Nợ (*)': isGain ? ACCOUNTS[party_kind] : ACCOUNTS.otherExpense,
    'TK Có (*)': isGain ? ACCOUNTS.otherIncome : ACCOUNTS[party_kind],
    'Số tiền': sign * Math.abs(total),
    [isGain ? 'Đối tượng Nợ' : 'Đối tượng Có']: party_code,
  };
}

export function partyRow({
  code,
  name,
  address,
  tax,
  phone,
  email,
}: SelectedBy<typeof selectParties>): MisaRow {
  return {
    // A person's tax code has 12 digits.
    'Là tổ chức/cá nhân': tax && tax.length !== 12 ? 0 : 1,
    'Mã khách hàng (*)': code,
    'Tên khách hàng (*)': name,
    'Mã nhà cung cấp (*)': code,
    'Tên nhà cung cấp (*)': name,
    'Địa chỉ': address,
    'Mã số thuế': tax,
    'Điện thoại': phone,
    Email: email,
  };
}

export function productRow({ code, name, kind, unit, vat }: SelectedBy<typeof selectProducts>): MisaRow {
  return {
    'Mã hàng (*)': code,
    'Tên hàng (*)': name,
    'Tính chất': kind === 'goods' ? 'Hàng hóa' : 'Dịch vụ',
    'Đơn vị tính chính': unit,
    'Thuế suất GTGT': VAT_NAMES[vat] ?? vat,
  };
}
