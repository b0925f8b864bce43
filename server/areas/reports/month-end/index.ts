import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import type { Language } from '../../../../domain/languages';
import { VAT_NOT_DECLARED, VAT_NOT_SUBJECT } from '../../../../domain/totals';
import { maySeeField } from '../../../http/costs';
import type { Actor } from '../../../http/context';
import { tableRoute } from '../../../http/export';
import type { SheetLayout } from '../../../http/workbook';
import { DateFilters, IdFilter } from '../../../http/list';
import { readRoute, type Route } from '../../../http/route';
import type { Label } from '../../../../locales';
import { label } from '../../../messages/translate';
import { postingRoutes } from './posting-routes';
import { closingDebts, MonthEnd, summarise } from './summary';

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
  const rates = (item: 'vat_on_sales' | 'vat_on_purchases'): SheetRow[] =>
    summary[item].map(({ vat, net, tax }) => ({
      item,
      details: rateName(language, vat),
      taxable: net,
      value: tax,
    }));
  return [
    ...figures('revenue', 'total_expenses', 'gross_profit', 'stock_gain', 'debt_gain'),
    ...figures('other_income'),
    ...categories('other_income', 1, (category) => category.income),
    ...figures('expenses'),
    ...categories('expenses', 1, (category) => category.expense),
    ...figures('profit'),
    ...categories('outside_profit', 0, (category) => category.income - category.expense),
    ...rates('vat_on_sales'),
    ...rates('vat_on_purchases'),
    ...figures('vat_balance'),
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

const endpoint = {
  permission: 'sales-list',
  query: z.object({ ...DateFilters, store_id: IdFilter }),
} as const;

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
      services.database.snapshot(async ({ db }) => {
        const summary = await summarise({ db, actor }, query);
        const debts = await closingDebts({ db, actor }, query);
        return [
          ...sheetRows(summary, actor, language),
          ...(summary.funds ? partRows('funds', summary.funds, ({ balance }) => balance) : []),
          ...(debts ? partRows('agency_debt', debts.receivable, ({ debt }) => debt) : []),
          ...(debts ? partRows('supplier_debt', debts.payable, ({ debt }) => debt) : []),
        ];
      }),
    SHEET,
  ),
  ...postingRoutes,
];
