import type { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { today } from '../../../../domain/dates';
import type { PartyKind } from '../../../db/tables/catalogue';
import type { Context } from '../../../http/context';
import { Id } from '../../../http/fields';
import { Keyword, rangeOf, sorted } from '../../../http/list';
import type { Route } from '../../../http/route';
import type { Paper } from '../../../print/paper';
import {
  amount,
  ifAny,
  INDEX_COLUMN,
  moneyColumn,
  periodFilters,
  PeriodInput,
  printed,
  Printing,
  REPORT_SIGNERS,
  reportHeading,
  rowsToPrint,
  tableOf,
} from '../../../papers';
import { balanceList } from './balances';

const BalancesPrinting = Printing.extend({ store_id: Id.optional(), keyword: Keyword, date: PeriodInput });

const FIGURES = [
  ['Số dư đầu kỳ', 'opening_balance'],
  ['Phát sinh tăng', 'increase'],
  ['Phát sinh giảm', 'decrease'],
  ['Số dư cuối kỳ', 'closing_balance'],
] as const;

async function balancesPaper(
  context: Context,
  kind: PartyKind,
  { store_id, keyword, date }: z.output<typeof BalancesPrinting>,
): Promise<Paper> {
  const list = balanceList(kind);
  const filters = { store_id, keyword, merged: 1 as const, ...periodFilters(date) };
  const stored = await rowsToPrint(
    sorted(context, list.select(context, filters), list, { sort_by: 'name' }),
    'keyword',
  );
  const rows = await list.present(context, stored as Parameters<typeof list.present>[1], filters);
  const { letterhead, facts } = await reportHeading(context, store_id, rangeOf(filters));
  const isAgent = kind === 'agent';
  type Row = (typeof rows)[number];

  return {
    letterhead,
    title: `BẢNG TỔNG HỢP CÔNG NỢ ${isAgent ? 'PHẢI THU' : 'PHẢI TRẢ'}`,
    date: today(),
    status: 'approved',
    facts: [...facts, ...ifAny('Tìm theo', keyword)],
    table: tableOf<Row>(rows, [
      INDEX_COLUMN,
      { heading: isAgent ? 'Khách hàng' : 'Nhà cung cấp', kind: 'name', cell: ({ name }) => name },
      ...FIGURES.map(([heading, figure]) => moneyColumn<Row>(heading, (row) => row[figure])),
    ]),
    totals: FIGURES.map(([label, figure]) =>
      amount(
        label,
        sumBy(rows, (row) => row[figure]),
        figure === 'closing_balance',
      ),
    ),
    remarks: [],
    signers: REPORT_SIGNERS,
  };
}

export function printBalances(kind: PartyKind): Route {
  const [path, name] = kind === 'agent' ? ['/agency', 'Agency'] : ['/supplier', 'Supplier'];
  return printed(BalancesPrinting, (context, input) => balancesPaper(context, kind, input))({
    path: `${path}/debt-balances/export-pdf`,
    name: `print${name}Balances`,
    permission: 'debt-list',
  });
}
