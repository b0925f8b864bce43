import { formatDay, today } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { paymentCode } from '../../../../domain/payment-codes';
import type { Context } from '../../../http/context';
import { Id } from '../../../http/fields';
import { rangeOf } from '../../../http/list';
import { invalid } from '../../../messages/refusals';
import { isLabel, label } from '../../../messages/translate';
import type { Paper } from '../../../print/paper';
import {
  amount,
  containerPeriodFacts,
  inWords,
  issuerOf,
  MAX_PRINTED_ROWS,
  moneyColumn,
  paymentRequest,
  periodFilters,
  PeriodInput,
  periodText,
  printed,
  Printing,
  tableOf,
} from '../../../papers';
import { type StatementFilters, statementTotals, wholeStatement } from './statement';

const StatementPrinting = Printing.extend({
  agency_id: Id.optional(),
  supplier_id: Id.optional(),
  date: PeriodInput,
});

function nameOf(type: string): string {
  // Only its charge brings a container move into a statement.
  if (type === 'container_move') return label('vi', 'charge');
  return isLabel(type) ? label('vi', type) : type;
}

function conclusion(debt: number): string {
  if (debt === 0) return 'Hai bên không còn nợ nhau.';
  return `${debt > 0 ? 'Bên A còn nợ bên B' : 'Bên B đang giữ tiền trả trước của bên A'} ${formatMoney(Math.abs(debt))} VNĐ.`;
}

async function statementPaper(context: Context, filters: StatementFilters): Promise<Paper> {
  const totals = await statementTotals(context, filters);
  const entries = (await wholeStatement(context, filters)).slice(1, -1);
  if (entries.length > MAX_PRINTED_ROWS)
    throw invalid('date[startDate]', 'max_items', { max: formatMoney(MAX_PRINTED_ROWS) });
  const { party, closing_balance } = totals;
  const issuer = await issuerOf(context.db, party.store_id);
  const [theirs, ours] = [
    [party.name, party.address],
    [issuer.letterhead.name, issuer.store.address],
  ].map((parts) => parts.filter(Boolean).join(' – '));
  const [buyer = '', seller = ''] = party.kind === 'agent' ? [theirs, ours] : [ours, theirs];
  // A past period's debt may have been paid since.
  const due = party.kind === 'agent' && !party.is_default ? Math.min(closing_balance, party.debt) : 0;
  const transfer = { store_id: party.store_id, amount: due, note: paymentCode('agent', party) };
  type Entry = (typeof entries)[number];
  const describe = ({ type, is_reversal, note }: Entry): string =>
    [`${nameOf(type)}${is_reversal ? ' (huỷ)' : ''}`, note].filter(Boolean).join(' – ');

  return {
    letterhead: issuer.letterhead,
    title: 'BIÊN BẢN ĐỐI CHIẾU CÔNG NỢ',
    date: today(),
    status: 'approved',
    facts: [
      { label: 'Bên A (bên mua)', value: buyer, strong: true },
      { label: 'Bên B (bên bán)', value: seller, strong: true },
      { label: 'Kỳ đối chiếu', value: periodText(rangeOf(filters)) },
      amount('Số dư đầu kỳ', totals.opening_balance, true),
    ],
    table: tableOf<Entry>(entries, [
      { heading: 'Ngày', kind: 'text', cell: ({ date }) => formatDay(date ?? '') },
      { heading: 'Chứng từ', kind: 'text', cell: ({ code }) => code ?? '' },
      { heading: 'Diễn giải', kind: 'name', cell: describe },
      moneyColumn('Phát sinh tăng', (entry) => entry.increase || null),
      moneyColumn('Phát sinh giảm', (entry) => entry.decrease || null),
      moneyColumn('Số dư', (entry) => entry.balance ?? null),
    ]),
    totals: [
      amount('Số dư đầu kỳ', totals.opening_balance),
      amount('Phát sinh tăng', totals.increase),
      amount('Phát sinh giảm', totals.decrease),
      amount('Số dư cuối kỳ', closing_balance, true),
    ],
    remarks: [
      { label: 'Kết luận', value: conclusion(closing_balance), strong: true },
      inWords('Bằng chữ', Math.abs(closing_balance)),
      ...(await containerPeriodFacts(context.db, party.id, rangeOf(filters))),
      { label: 'Số bản', value: 'biên bản được lập thành 02 bản có giá trị như nhau, mỗi bên giữ 01 bản.' },
    ],
    payment: due > 0 ? await paymentRequest(context.db, transfer) : undefined,
    signers: ['Đại diện bên A', 'Đại diện bên B'],
  };
}

export const printStatement = printed(StatementPrinting, (context, { agency_id, supplier_id, date }) =>
  statementPaper(context, { agency_id, supplier_id, ...periodFilters(date) }),
)({ path: '/debt/export-pdf', name: 'printStatement', permission: 'debt-list', salesStaff: true });
