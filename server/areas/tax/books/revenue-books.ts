import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import type { BookPart, BookRow } from '../../../../domain/book-form';
import { groupBy } from '../../../../domain/collections';
import { formatDay } from '../../../../domain/dates';
import {
  COST_GROUPS,
  type CostGroup,
  FIRST_TAX_YEAR,
  percentOf,
  profitRate,
  type TaxPart,
  yearOf,
} from '../../../../domain/household-tax';
import { formatMoney } from '../../../../domain/money';
import { formatMilli } from '../../../../domain/quantity';
import { TAX_ACTIVITIES } from '../../../../domain/tax-rules';
import { type Period, revenueTo } from '../../../../domain/tax-standing';
import { sumOf } from '../../../db/expressions';
import { label } from '../../../messages/translate';
import { asApproved } from '../../../documents';
import { amountOf, type Cost, historyOf, selectRevenue, taxOfPeriod, taxYear, totalsOf } from '../household';
import {
  AMOUNT_COLUMN,
  type BookBody,
  type BookRequest,
  COUNTER_SALES,
  described,
  ENTRY_COLUMNS,
  entryRow,
  isSummed,
  locationFact,
  monthByMonth,
  sumRow,
} from './form';

const TITLE = 'SỔ DOANH THU BÁN HÀNG HÓA, DỊCH VỤ';
const CUMULATIVE = 'Thuế của kỳ là số thuế từ đầu năm đến cuối kỳ, trừ số thuế từ đầu năm đến trước kỳ.';
const SALES: Record<string, string> = {
  return: 'Hàng bán bị trả lại',
  debt_adjustment: 'Điều chỉnh giá bán',
};

/** A row for each document, location and, if wanted, activity. */
async function entriesIn(request: BookRequest, period: Period, byActivity: boolean) {
  const { context, taxpayer } = request;
  const named = selectRevenue(context.db, taxpayer, period)
    .select(['store_id', 'date', 'is_reversal', 'is_bonus', 'amount'])
    .select(sql<string>`${byActivity ? sql`activity` : sql`''`}`.as('activity'))
    .select(sql`case when not ${isSummed(request, 'r.document_id')} then document_id end`.as('document_id'));
  const keys = ['store_id', 'date', 'is_reversal', 'is_bonus', 'activity', 'document_id'] as const;
  const sums = context.db
    .selectFrom(named.as('named'))
    .select([...keys, sumOf('amount').as('amount')])
    .groupBy(keys);
  const entries = await context.db
    .selectFrom(sums.as('e'))
    .leftJoin('documents as d', (join) => join.on(sql`d.id`, '=', sql`e.document_id`))
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .leftJoin('vouchers as v', 'v.document_id', 'd.id')
    .selectAll('e')
    .select([
      'd.code',
      'd.kind',
      'v.name as payer',
      asApproved('parties', 'name', 'p.id', 'p.name').as('party'),
    ])
    .where('e.amount', '<>', 0)
    .orderBy('e.date')
    .orderBy('e.is_reversal')
    .orderBy(sql`coalesce(d.id, 0)`)
    .execute();
  return entries.map((entry) => {
    const { code, date, kind, is_bonus, party, payer, is_reversal, amount } = entry;
    const sale = kind === null ? COUNTER_SALES : (SALES[kind] ?? 'Bán hàng');
    const text = described(is_bonus ? 'Thưởng, hỗ trợ từ nhà cung cấp' : sale, party ?? payer, is_reversal);
    return { ...entry, text, row: entryRow(code, date, text, amount) };
  });
}
type Entry = Awaited<ReturnType<typeof entriesIn>>[number];

function revenueEntries(request: BookRequest, byActivity: boolean): Promise<Entry[]> {
  return monthByMonth(request, (month) => entriesIn(request, month, byActivity));
}

function byLocation(
  { taxpayer }: BookRequest,
  entries: readonly Entry[],
  partOf: (entries: Entry[], storeId: number) => Omit<BookPart, 'facts'>,
): BookPart[] {
  const located = groupBy(entries, (entry) => entry.store_id);
  return taxpayer.stores.map((store) => ({
    facts: [locationFact([store])],
    ...partOf(located.get(store.id) ?? [], store.id),
  }));
}

export async function bookS1a(request: BookRequest): Promise<BookBody> {
  return {
    title: TITLE,
    columns: [
      { heading: 'Ngày tháng', mark: 'A', type: 'day' },
      { heading: 'Diễn giải', mark: 'B', type: 'name' },
      AMOUNT_COLUMN,
    ],
    parts: byLocation(request, await revenueEntries(request, false), (entries) => ({
      notes: [],
      rows: [
        ...entries.map(({ date, text, code, amount }) => ({
          cells: [date, code ? `${text} (${code})` : text, amount],
        })),
        { cells: [null, 'Tổng cộng', amountOf(entries)], strong: true },
      ],
    })),
  };
}

/** S2a, or without income tax S2b. */
export async function bookByActivity(request: BookRequest, hasIncomeTax: boolean): Promise<BookBody> {
  const { context, taxpayer, period } = request;
  const entries = await revenueEntries(request, true);
  const history = await historyOf(context.db, taxpayer, period.end);
  const { parts } = await taxOfPeriod(context, taxpayer, history, period, 'revenue');
  const taxRows = (own: TaxPart[], name: (tax: string) => string): BookRow[] => [
    sumRow(name('GTGT'), totalsOf(own).vat),
    ...(hasIncomeTax ? [sumRow(name('TNCN'), totalsOf(own).income_tax)] : []),
  ];
  return {
    title: TITLE,
    columns: [...ENTRY_COLUMNS, AMOUNT_COLUMN],
    parts: byLocation(request, entries, (located, storeId) => {
      const taxes = parts.filter(({ store_id }) => store_id === storeId);
      const { allowance, income_relief } = totalsOf(taxes);
      const blocks = TAX_ACTIVITIES.map((activity) => ({
        activity,
        sold: located.filter((entry) => entry.activity === activity),
        taxed: taxes.filter((part) => part.activity === activity),
      })).filter(({ sold, taxed }) => sold.length + taxed.length > 0);
      const reliefs = [
        ...(allowance ? [`Doanh thu không tính thuế TNCN: ${formatMoney(allowance)} đồng.`] : []),
        ...(income_relief
          ? [`Thuế TNCN ở trên đã trừ số được giảm: ${formatMoney(income_relief)} đồng.`]
          : []),
      ];
      return {
        rows: [
          ...blocks.flatMap(({ activity, sold, taxed }, index) => [
            sumRow(`${index + 1}. Ngành nghề: ${label('vi', `activity_${activity}`)}`),
            ...sold.map(({ row }) => row),
            sumRow(`Tổng cộng (${index + 1})`, amountOf(sold)),
            ...taxRows(taxed, (tax) => `Thuế ${tax}`),
          ]),
          ...taxRows(taxes, (tax) => `Tổng số thuế ${tax} phải nộp`),
        ],
        notes: [CUMULATIVE, ...(hasIncomeTax ? reliefs : [])],
      };
    }),
  };
}

const GROUP_NAMES: Record<CostGroup, string> = {
  materials: 'a) Chi phí nguyên liệu, vật liệu, nhiên liệu, hàng hóa',
  wages: 'b) Chi phí tiền lương, tiền công',
  depreciation: 'c) Chi phí khấu hao tài sản cố định',
  services: 'd) Chi phí dịch vụ mua ngoài',
  interest: 'đ) Chi phí trả lãi tiền vay',
  other: 'e) Các khoản chi khác',
};

function costRow({ date, voucher, amount }: Cost): BookRow {
  if (!voucher) return entryRow(null, date, `Giá vốn hàng bán tháng ${formatDay(date).slice(3)}`, amount);
  return entryRow(voucher.code, date, described(voucher.category, voucher.name, voucher.is_reversal), amount);
}

export async function bookS2c(request: BookRequest): Promise<BookBody> {
  const { context, taxpayer, period } = request;
  const entries = await revenueEntries(request, false);
  const history = await historyOf(context.db, taxpayer, period.end);
  const { parts, counted, unproven } = await taxOfPeriod(context, taxpayer, history, period, 'profit');
  const profit = amountOf(entries) - amountOf(counted);
  const year = taxYear(context, history, Math.max(yearOf(period.end), FIRST_TAX_YEAR));
  const rate = profitRate(year, revenueTo(history, period.end));
  const [tax, owed] = [percentOf(Math.max(profit, 0), rate), sumBy(parts, (part) => part.income_tax)];
  const rows = [
    sumRow('1. Doanh thu bán hàng hóa, dịch vụ', amountOf(entries)),
    ...entries.map(({ row }) => row),
    sumRow('2. Chi phí hợp lý', amountOf(counted)),
    ...COST_GROUPS.flatMap((group) => {
      const own = counted.filter((cost) => cost.group === group);
      return [sumRow(GROUP_NAMES[group], amountOf(own)), ...own.map(costRow)];
    }),
    sumRow('3. Chênh lệch {(3) = (1) - (2)}', profit),
    sumRow('4. Tổng số thuế TNCN phải nộp {(4) = (3) x thuế suất}', tax),
    ...(owed === tax ? [] : [sumRow('Còn phải nộp, sau miễn, giảm và bù trừ trong năm', owed)]),
  ];
  const notes = [
    `Thuế suất ${formatMilli(rate)}%.`,
    'Giá vốn chỉ gồm hàng đã bán có chứng từ mua, nên có thể khác giá trị xuất ở sổ S2d.',
    ...(unproven.length > 0
      ? [
          `Không tính ${formatMoney(amountOf(unproven))} đồng hàng mua và khoản chi thiếu chứng từ hoặc không được trừ.`,
        ]
      : []),
  ];
  return {
    title: 'SỔ CHI TIẾT DOANH THU, CHI PHÍ',
    columns: [...ENTRY_COLUMNS, AMOUNT_COLUMN],
    parts: [{ facts: [locationFact(taxpayer.stores)], rows, notes }],
  };
}
