import { sum, sumBy } from '../../../../domain/arithmetic';
import { distinct } from '../../../../domain/collections';
import { type Day, isDay } from '../../../../domain/dates';
import { tidySeries } from '../../../../domain/invoices';
import { LIMITS } from '../../../../domain/limits';
import type { LotName } from '../../../../domain/lots';
import { type Dong, formatMoney } from '../../../../domain/money';
import { type Milli, toMilli } from '../../../../domain/quantity';
import { isTaxCode } from '../../../../domain/tax-code';
import { cleanText, foldText } from '../../../../domain/text';
import { VAT_NAMES } from '../../../../domain/totals';
import { invalid, type Refusal } from '../../../messages/refusals';
import { BILL_INPUT } from '../../money';
import { allAt, type Element, invoicesIn } from './elements';

// The tax authority's format of an e-invoice.

export interface InvoiceLine extends LotName {
  /** Its place on the invoice, from 1. */
  number: number;
  code: string;
  name: string;
  unit: string;
  /** 0 on a discount, and on a charge that has none. */
  quantity: Milli;
  price: Dong;
  /** Before VAT. Below 0 on a discount. */
  amount: Dong;
  /** Its own discount, where the amount may have been written before it. */
  open_discount: Dong;
  vat: number | null;
  is_promotional: boolean;
}

export interface Invoice {
  series: string;
  number: string;
  date: Day;
  seller: { name: string; tax_code: string; address: string; phone: string };
  buyer_tax_code: string;
  replaces?: { series: string; number: string };
  /** Without its notes. */
  lines: InvoiceLine[];
  rates: { vat: number | null; net: Dong; tax: Dong }[];
  /** The most that its discounts, reductions and fees may put between the lines and the total. */
  leeway: Dong;
  /** Charged beside the lines, without VAT. */
  fees: Dong;
  tax: Dong;
  total: Dong;
}

const NATURE = { promotional: '2', discount: '3', note: '4' };
const REPLACEMENT = '1';
const ADJUSTMENT = '2';
// The format has no place for a lot, so sellers name their own fields.
const LOT_FIELD = /^(solo|lo|lot|lotno|lotnumber|batch|batchno)$/;
const EXPIRY_FIELD = /^(handung|hansudung|hsd|expdate|expirydate|expireddate|expirationdate)$/;

function textAt(parent: Element | undefined, path: string): string {
  const text = allAt(parent, path)[0]?.text ?? '';
  return cleanText(text.replace(/\s+/g, ' ').slice(0, LIMITS.name));
}

function unreadable(parent: Element | undefined, path: string): Refusal {
  return invalid('file', 'bill_field_unreadable', { name: path, value: textAt(parent, path) });
}

function numberAt(
  parent: Element | undefined,
  path: string,
  limit: number = LIMITS.money,
): number | undefined {
  const text = textAt(parent, path);
  if (!text) return undefined;
  if (!/^[-+]?\d*\.?\d+(e[-+]?\d+)?$/i.test(text) || Math.abs(Number(text)) >= limit)
    throw unreadable(parent, path);
  return Number(text);
}

const moneyAt = (parent: Element | undefined, path: string): Dong => Math.round(numberAt(parent, path) ?? 0);

/** `10%`, `KHAC:7.00%`, `KCT` or `KKKNT`. */
function rateOf(parent: Element): number | null {
  const text = textAt(parent, 'TSuat').toUpperCase();
  const named = Object.entries(VAT_NAMES).find(([, name]) => name === text);
  if (named) return Number(named[0]);
  if (!/\d/.test(text)) return null;
  const percent = /^(?:KHAC ?: ?)?(\d\d?(?:\.\d+)?) ?%?$/.exec(text)?.[1];
  if (!percent) throw unreadable(parent, 'TSuat');
  return Math.round(Number(percent));
}

function lotOf(line: Element): LotName {
  const own = (name: RegExp): string =>
    textAt(
      allAt(line, 'TTKhac/TTin').find((field) =>
        name.test(foldText(textAt(field, 'TTruong')).replace(/[^a-z]/g, '')),
      ),
      'DLieu',
    );
  const day = own(EXPIRY_FIELD)
    .replace(/^(\d\d)[/-](\d\d)[/-](\d{4})/, '$3-$2-$1')
    .slice(0, 10);
  return { lot: own(LOT_FIELD) || null, expires_on: isDay(day) ? day : null };
}

function lineOf(line: Element, index: number): InvoiceLine[] {
  const nature = textAt(line, 'TChat');
  if (nature === NATURE.note) return [];
  const name = textAt(line, 'THHDVu');
  const quantity = numberAt(line, 'SLuong', LIMITS.quantity) ?? 0;
  const price = numberAt(line, 'DGia') ?? 0;
  const percent = numberAt(line, 'TLCKhau') ?? 0;
  const discount = Math.abs(numberAt(line, 'STCKhau') || (quantity * price * percent) / 100);
  const written = numberAt(line, 'ThTien') ?? quantity * price;
  if (Math.abs(written) >= LIMITS.money) throw unreadable(line, 'ThTien');
  const isDiscount = nature === NATURE.discount || written < 0;
  if (quantity < 0 && nature !== NATURE.discount) throw invalid('file', 'bill_takes_back', { name });
  const mayBeGross = !isDiscount && Math.abs(written - quantity * price) < discount / 2;
  const amount = isDiscount ? -Math.round(Math.abs(written) || discount) : Math.round(written);
  if (quantity === 0 && amount === 0) return [];
  return [
    {
      ...lotOf(line),
      name,
      amount,
      open_discount: mayBeGross ? Math.min(Math.round(discount), amount) : 0,
      number: index + 1,
      code: textAt(line, 'MHHDVu'),
      unit: textAt(line, 'DVTinh'),
      quantity: isDiscount ? 0 : toMilli(quantity),
      price: Math.round(price),
      vat: rateOf(line),
      is_promotional: nature === NATURE.promotional,
    },
  ];
}

function headingOf(data: Element): Pick<Invoice, 'series' | 'number' | 'date' | 'replaces'> {
  const [general] = allAt(data, 'TTChung');
  const currency = textAt(general, 'DVTTe');
  if (!/^(vnd)?$/.test(foldText(currency))) throw invalid('file', 'bill_in_other_currency', { currency });
  const [related] = allAt(general, 'TTHDLQuan');
  const [relation, former] = [textAt(related, 'TCHDon'), textAt(related, 'SHDCLQuan')];
  if (relation === ADJUSTMENT) throw invalid('file', 'bill_is_adjustment', { number: former });

  const series = BILL_INPUT.invoice_series.safeParse(textAt(general, 'KHHDon')).data;
  const number = BILL_INPUT.invoice_no.safeParse(textAt(general, 'SHDon')).data;
  const date = textAt(general, 'NLap').slice(0, 10);
  if (!series) throw unreadable(general, 'KHHDon');
  // A seller's preview has no number yet, or zeros.
  if (!number || Number(number) === 0) throw unreadable(general, 'SHDon');
  if (!isDay(date)) throw unreadable(general, 'NLap');
  const replaces = { series: tidySeries(textAt(related, 'KHHDCLQuan')), number: former };
  return { series, number, date, ...(relation === REPLACEMENT && former && { replaces }) };
}

function invoiceOf(data: Element): Invoice {
  const heading = headingOf(data);
  const [content] = allAt(data, 'NDHDon');
  const taxCodeAt = (path: string): string => textAt(content, path).replaceAll(' ', '');
  const tax_code = taxCodeAt('NBan/MST');
  if (!isTaxCode(tax_code)) throw unreadable(content, 'NBan/MST');
  const lines = allAt(content, 'DSHHDVu/HHDVu');
  if (lines.length > LIMITS.lines) throw invalid('file', 'max_items', { max: formatMoney(LIMITS.lines) });

  const [payment] = allAt(content, 'TToan');
  const rates = allAt(payment, 'THTTLTSuat/LTSuat').map((rate) => ({
    vat: rateOf(rate),
    net: moneyAt(rate, 'ThTien'),
    tax: moneyAt(rate, 'TThue'),
  }));
  const total = Math.round(numberAt(payment, 'TgTTTBSo') ?? NaN);
  const tax = Math.round(numberAt(payment, 'TgTThue') ?? sumBy(rates, (rate) => rate.tax));
  if (Number.isNaN(total)) throw unreadable(payment, 'TgTTTBSo');
  if (total < 0) throw invalid('file', 'bill_only_lowers');
  if (tax < 0 || tax > total) throw unreadable(payment, 'TgTThue');
  const reductions = ['TTCKTMai', 'TGTKhac', 'TGTTGiam'].map((name) => moneyAt(payment, name));
  const fees = allAt(payment, 'DSLPhi/LPhi').map((fee) => moneyAt(fee, 'TPhi'));
  return {
    ...heading,
    rates,
    tax,
    total,
    seller: {
      tax_code,
      name: textAt(content, 'NBan/Ten'),
      address: textAt(content, 'NBan/DChi'),
      phone: textAt(content, 'NBan/SDThoai'),
    },
    buyer_tax_code: taxCodeAt('NMua/MST'),
    lines: lines.flatMap(lineOf),
    leeway: sumBy([...reductions, ...fees], Math.abs),
    fees: sum(fees),
  };
}

/** The one invoice in a file. A zip may hold it twice, as signed by the seller and as coded by the tax authority. */
export async function readInvoice(file: Buffer): Promise<Invoice> {
  const found = await invoicesIn(file);
  const identity = (data: Element): string =>
    ['NDHDon/NBan/MST', 'TTChung/KHHDon', 'TTChung/SHDon'].map((path) => textAt(data, path)).join();
  const count = distinct(found.map(identity)).length;
  if (!found[0]) throw invalid('file', 'bill_is_no_invoice');
  if (count > 1) throw invalid('file', 'bill_one_of_several', { count });
  return invoiceOf(found[0]);
}
