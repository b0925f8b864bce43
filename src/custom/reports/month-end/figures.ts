import type { TranslateFunction } from 'react-admin';
import type { Permission } from '../../../../domain/permissions';
import type { Access } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import type { Filters } from '../../../schema/types';
import { listPath } from '../../../editor/links/listPath';
import type { Figure } from '../../../editor/links/FigureTable';
import { vatRows } from '../../tax/vat/vatRows';

type Summary = Schemas['MonthEnd'];
type Category = Summary['categories'][number];

interface View {
  access: Access;
  translate: TranslateFunction;
  /** The period and store, which every link carries along. */
  filters: Filters;
}

function linkTo(
  { access, filters }: View,
  permission: Permission,
  path: string,
  more?: Filters,
): string | undefined {
  return access.can(permission) ? listPath(path, { ...filters, ...more }) : undefined;
}

function entriesLink(view: View, flow: 'income' | 'expense', more: Filters): string | undefined {
  const type = flow === 'income' ? 'receipt_voucher' : 'payment_voucher';
  return linkTo(view, 'abilities-list', '/month-end/categories', { type, ...more });
}

/** What each category took in, or with a minus what it paid out. */
function categoryRows(categories: Category[], flow: 'income' | 'expense', view: View): Figure[] {
  const { stores } = view.access.user;
  const namesStore = stores.length > 1 && view.filters.store_id === undefined;
  return categories
    .filter((category) => category[flow] !== 0)
    .toSorted((a, b) => b[flow] - a[flow])
    .map(({ id, name, store_id, counts_in_profit, ...amounts }) => ({
      label: name,
      detail: namesStore ? stores.find((store) => store.id === store_id)?.name : undefined,
      amount: flow === 'income' ? amounts.income : -amounts.expense,
      to: entriesLink(view, flow, { category_id: id, store_id, counts_in_profit }),
      level: 'part',
    }));
}

/** Each row has the sign with which it counts in profit. Those made from cost have no amount without `cost-list`. */
export function profitRows(summary: Summary, view: View): Figure[] {
  const sales = listPath('/sales-report', view.filters);
  const inProfit = summary.categories.filter((category) => category.counts_in_profit);
  const row = (name: string, amount: number | undefined, more?: Partial<Figure>): Figure[] =>
    amount === undefined ? [] : [{ label: view.translate(`month_end.${name}`), amount, ...more }];
  return [
    ...row('revenue', summary.revenue, { to: sales }),
    ...row('cost', summary.total_expenses && -summary.total_expenses, { to: sales }),
    ...row('gross_profit', summary.gross_profit, { to: sales, level: 'subtotal' }),
    ...row('stock_gain', summary.stock_gain, { to: linkTo(view, 'cost-list', '/warehouse/gains') }),
    ...row('debt_gain', summary.debt_gain, {
      to: linkTo(view, 'debt-list', '/month-end/debt-gains'),
    }),
    ...row('other_income', summary.other_income, {
      to: entriesLink(view, 'income', { counts_in_profit: 1 }),
    }),
    ...categoryRows(inProfit, 'income', view),
    ...row('expenses', -summary.expenses, { to: entriesLink(view, 'expense', { counts_in_profit: 1 }) }),
    ...categoryRows(inProfit, 'expense', view),
    ...row('profit', summary.profit, { level: 'total' }),
  ];
}

export function outsideProfitRows({ categories }: Summary, view: View): Figure[] {
  const outside = categories.filter((category) => !category.counts_in_profit);
  return [...categoryRows(outside, 'income', view), ...categoryRows(outside, 'expense', view)].map((row) => ({
    ...row,
    level: undefined,
  }));
}

export function vatPanelRows(summary: Summary, view: View): Figure[] {
  const links = {
    sales: (vat?: number) => linkTo(view, 'sales-list', '/sales-report', { vat }),
    purchases: (vat?: number) => linkTo(view, 'taxes-list', '/tax/vat/purchases', { vat }),
    cashRule: view.access.has('tax_books') ? linkTo(view, 'taxes-list', '/tax/vat') : undefined,
    unclaimed: linkTo(view, 'debt-list', '/month-end/purchase-vat', { unclaimed: 1 }),
  };
  return vatRows(summary, links, view.translate);
}
