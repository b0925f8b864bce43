import type { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { formatDay, today } from '../../../../domain/dates';
import { formatMilli } from '../../../../domain/quantity';
import type { SelectedBy } from '../../../db/rows';
import type { Context } from '../../../http/context';
import { Id } from '../../../http/fields';
import { rangeOf } from '../../../http/list';
import type { Route } from '../../../http/route';
import { unscoped } from '../../../http/row-scope';
import { chosenStore, inScope } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import type { Paper } from '../../../print/paper';
import {
  amount,
  INDEX_COLUMN,
  inWords,
  issuerOf,
  moneyColumn,
  periodFilters,
  PeriodInput,
  periodText,
  printed,
  Printing,
  REPORT_SIGNERS,
  rowsToPrint,
  tableOf,
} from '../../../papers';
import type { CommissionFilters } from './earnings';
import { selectEntries, selectPeople } from './report';
import { READERS } from './terms';

const CommissionPrinting = Printing.extend({
  store_id: Id.optional(),
  sales_id: Id.optional().meta({ description: "This person's documents, in place of a row for each person" }),
  date: PeriodInput,
});

type Person = SelectedBy<typeof selectPeople>;
type Body = Pick<Paper, 'title' | 'facts' | 'table' | 'signers'>;

function payroll(people: Person[]): Body {
  return {
    title: 'BẢNG TÍNH HOA HỒNG',
    facts: [],
    table: tableOf(people, [
      INDEX_COLUMN,
      { heading: 'Nhân viên', kind: 'name', cell: ({ name }) => name },
      moneyColumn('Chỉ tiêu', ({ target }) => target || null),
      moneyColumn('Doanh số thuần', ({ net_sales }) => net_sales),
      moneyColumn('Đã thu', ({ collected }) => collected),
      moneyColumn('Hoa hồng', ({ commission }) => commission),
      { heading: 'Ký nhận', kind: 'blank', cell: () => '' },
    ]),
    signers: REPORT_SIGNERS,
  };
}

async function statement(context: Context, filters: CommissionFilters, person: Person): Promise<Body> {
  const entries = await rowsToPrint(selectEntries(context, filters).orderBy('e.id'), 'date');
  return {
    title: 'BẢNG KÊ HOA HỒNG',
    facts: [
      { label: 'Nhân viên', value: person.name, strong: true },
      ...(person.target > 0 ? [amount('Chỉ tiêu', person.target)] : []),
      amount('Doanh số thuần', person.net_sales),
      amount('Đã thu', person.collected),
    ],
    table: tableOf(entries, [
      { heading: 'Ngày', kind: 'text', cell: ({ date }) => formatDay(date) },
      {
        heading: 'Chứng từ',
        kind: 'text',
        cell: ({ code, is_reversal }) => (is_reversal ? `Huỷ ${code}` : code),
      },
      {
        heading: 'Khách hàng, nhóm hàng',
        kind: 'name',
        cell: (entry) =>
          [entry.agency_name, entry.category_name, entry.brand_name].filter(Boolean).join(' · '),
      },
      moneyColumn('Số tiền tính', ({ base }) => base),
      { heading: 'Tỷ lệ', kind: 'number', cell: ({ percent }) => `${formatMilli(percent)}%` },
      moneyColumn('Hoa hồng', ({ commission }) => commission),
    ]),
    signers: ['Nhân viên', 'Kế toán trưởng', 'Giám đốc'],
  };
}

async function commissionPaper(
  context: Context,
  { store_id, sales_id, date }: z.output<typeof CommissionPrinting>,
): Promise<Paper> {
  const [db, { actor }] = [unscoped(context.db), context];
  const filters = { store_id, sales_id, ...periodFilters(date) };
  const stores = await db
    .selectFrom('stores')
    .select('name')
    .where(inScope(actor, 'id', store_id))
    .orderBy('id')
    .execute();
  if (stores.length === 0) throw invalid('store_id', 'unknown_choice');
  const people = await selectPeople(context, filters).orderBy('g.name_sort').orderBy('g.id').execute();
  const person = sales_id !== undefined && people[0];
  if (person === undefined) throw invalid('sales_id', 'unknown_choice');
  const body = person ? await statement(context, filters, person) : payroll(people);
  const total = sumBy(people, ({ commission }) => commission);
  return {
    ...body,
    letterhead: (await issuerOf(db, chosenStore(actor, store_id))).letterhead,
    date: today(),
    status: 'approved',
    facts: [
      { label: 'Kỳ tính', value: periodText(rangeOf(filters)), strong: true },
      { label: 'Cửa hàng', value: stores.map(({ name }) => name).join(', ') },
      ...body.facts,
    ],
    totals: [amount('Tổng hoa hồng', total, true)],
    remarks: total > 0 ? [inWords('Bằng chữ', total)] : [],
  };
}

export const paperRoute: Route = printed(
  CommissionPrinting,
  commissionPaper,
)({ path: '/commission/export-pdf', name: 'printCommission', ...READERS });
