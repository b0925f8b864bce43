import { sumBy } from '../../../../domain/arithmetic';
import type { Language } from '../../../../domain/languages';
import { VAT_NOT_DECLARED, VAT_NOT_SUBJECT } from '../../../../domain/totals';
import { maySeeField } from '../../../http/costs';
import type { Actor, Context } from '../../../http/context';
import { tableRoute } from '../../../http/export';
import { aboutWorkbook } from '../../../http/export-about';
import { type SheetLayout, sheetSource, type Workbook } from '../../../http/workbook';
import { DateFilters, PeriodQuery, rangeOf } from '../../../http/list';
import { readRoute, type Route } from '../../../http/route';
import type { Label } from '../../../../locales';
import { label } from '../../../messages/translate';
import type { Period } from './period';
import { postingRoutes } from './posting-routes';
import { closingDebts, MonthEnd, summarise } from './summary';

export type { Period };

interface SheetRow {
  item: Label;
  details?: string;
  taxable?: number;
  value: number;
}

const SHEET: SheetLayout<SheetRow> = {
  title: 'month_end',
  columns: [
    ['item', 'choice'],
    ['details', 'text'],
    ['taxable', 'money'],
    ['value', 'money'],
  ],
};

function rateName(language: Language, vat: number): string {
  if (vat === VAT_NOT_SUBJECT) return label(language, 'vat_not_subject');
  return vat === VAT_NOT_DECLARED ? label(language, 'vat_not_declared') : `${vat}%`;
}

function sheetRows(summary: MonthEnd, actor: Actor, language: Language): SheetRow[] {
  const figures = (...items: (Label & keyof MonthEnd)[]): SheetRow[] =>
    items.filter((item) => maySeeField(actor, item)).map((item) => ({ item, value: Number(summary[item]) }));
  const categories = (
    item: Label,
    inProfit: 0 | 1,
    valueOf: (category: MonthEnd['categories'][number]) => number,
  ): SheetRow[] =>
    summary.categories
      .filter((category) => category.counts_in_profit === inProfit && valueOf(category) !== 0)
      .map((category) => ({ item, details: category.name, value: valueOf(category) }));
  const rates = (item: Label, parts: MonthEnd['vat_on_sales']): SheetRow[] =>
    parts.map(({ vat, net, tax }) => ({
      item,
      details: rateName(language, vat),
      taxable: net,
      value: tax,
    }));
  const vatRows = [
    ...rates('vat_on_sales', summary.vat_on_sales),
    ...rates('input_vat', summary.input_by_rate),
    ...figures('not_deductible', 'vat_taken_back', 'vat_reclaimed').filter(({ value }) => value !== 0),
    ...figures('vat_payable'),
    ...figures('unclaimed_vat').filter(({ value }) => value !== 0),
  ];
  return [
    ...figures('revenue', 'total_expenses', 'gross_profit', 'stock_gain', 'debt_gain'),
    ...figures('other_income'),
    ...categories('other_income', 1, (category) => category.income),
    ...figures('expenses'),
    ...categories('expenses', 1, (category) => category.expense),
    ...figures('profit'),
    ...categories('outside_profit', 0, (category) => category.income - category.expense),
    ...(summary.has_vat ? vatRows : []),
    ...(summary.on_road_value ? figures('on_road_value') : []),
  ];
}

/** A total, followed by the parties or funds that make it up. */
function partRows<Part extends { name: string }>(
  item: Label,
  parts: Part[],
  valueOf: (part: Part) => number,
): SheetRow[] {
  return [
    { item, value: sumBy(parts, valueOf) },
    ...parts.map((part) => ({ item, details: part.name, value: valueOf(part) })),
  ];
}

async function allRows(context: Context, language: Language, period: Period): Promise<SheetRow[]> {
  const { actor } = context;
  const summary = await summarise(context, period);
  const debts = await closingDebts(context, period);
  return [
    ...sheetRows(summary, actor, language),
    ...(summary.funds ? partRows('funds', summary.funds, ({ balance }) => balance) : []),
    ...(debts ? partRows('agency_debt', debts.receivable, ({ debt }) => debt) : []),
    ...(debts ? partRows('supplier_debt', debts.payable, ({ debt }) => debt) : []),
  ];
}

/** The export, for all the stores of `context`. */
export async function monthEndWorkbook(
  context: Context,
  language: Language,
  period: DateFilters,
): Promise<Workbook> {
  const rows = await allRows(context, language, period);
  const sheet = sheetSource(context.actor, SHEET, () => [rows]);
  return aboutWorkbook(context, language, { title: SHEET.title, period: rangeOf(period) }, [sheet]);
}

const endpoint = { permission: 'sales-list', query: PeriodQuery } as const;

export const monthEndRoutes: Route[] = [
  readRoute(
    {
      ...endpoint,
      path: '/month-end',
      name: 'getMonthEnd',
      summary: 'Profit and VAT for a period',
      data: MonthEnd,
    },
    ({ actor }, { services, query }) =>
      services.database.snapshot(({ db }) => summarise({ db, actor }, query)),
  ),
  tableRoute(
    { ...endpoint, path: '/month-end/export', name: 'exportMonthEnd', summary: 'The same, as xlsx' },
    ({ actor }, { services, query, language }) =>
      services.database.snapshot(({ db }) => allRows({ db, actor }, language, query)),
    SHEET,
  ),
  ...postingRoutes,
];
