import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { formatDay, today } from '../../../../domain/dates';
import { type Dong, formatMoney } from '../../../../domain/money';
import { paymentCode } from '../../../../domain/payment-codes';
import type { SelectedBy } from '../../../db/rows';
import type { Context } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import type { Fact, Paper } from '../../../print/paper';
import { printPicture } from '../../../print/printer';
import { amount, issuerOf, moneyColumn, paymentRequest, tableOf } from '../../../papers';
import { parties, type Party } from '../../catalogue';
import { daysOverdue, selectOwed } from './due-list';
import { statementTotals } from './statement';

// Like a paper, a reminder is in Vietnamese whatever the language of the screen.

const LISTED = 15;

type Owed = SelectedBy<typeof selectOwed>;

const sumOwed = (debits: readonly Owed[]): Dong => sumBy(debits, ({ remaining }) => remaining);

function dueText({ due_date }: Owed): string {
  const days = daysOverdue(due_date);
  return formatDay(due_date) + (days > 0 ? `, quá ${days} ngày` : '');
}

/** The agent's own code pays its oldest document first, which need not be the one that is overdue. */
async function noteFor({ db }: Context, agent: Party, [first, second]: readonly Owed[]): Promise<string> {
  if (first?.document_kind !== 'order' || second) return paymentCode('agent', agent);
  const order = db.selectFrom('documents').select(['id', 'created_at']).where('id', '=', first.id);
  return `${paymentCode('order', await order.executeTakeFirstOrThrow())} ${first.code}`;
}

/** The statement in short, since the oldest unpaid document. */
async function statementSince(context: Context, agent: Party, owed: readonly Owed[]): Promise<Fact[]> {
  const [start = today()] = owed.map(({ date }) => date).toSorted();
  const totals = await statementTotals(context, { agency_id: agent.id, 'date[startDate]': start });
  return [
    amount(`Số dư trước ngày ${formatDay(start)}`, totals.opening_balance),
    amount('Phát sinh tăng', totals.increase),
    amount('Đã thanh toán, giảm trừ', totals.decrease),
    amount('Tổng còn nợ', totals.closing_balance, true),
  ];
}

function textOf(
  { letterhead, totals, payment }: Paper,
  agent: Party,
  owed: readonly Owed[],
  asked: Dong,
): string {
  const rest = owed.slice(LISTED);
  const paragraphs = [
    [`Kính gửi ${agent.name},`, `${letterhead.name} xin gửi công nợ đến ngày ${formatDay(today())}.`],
    [
      ...owed
        .slice(0, LISTED)
        .map(
          (debit) =>
            `- ${debit.code} ngày ${formatDay(debit.date)}: còn ${formatMoney(debit.remaining)}đ, hạn ${dueText(debit)}`,
        ),
      ...(rest.length > 0 ? [`- ${rest.length} chứng từ khác: còn ${formatMoney(sumOwed(rest))}đ`] : []),
    ],
    totals.map(({ label, value }) => `${label}: ${value}đ`),
    // The caption's first line asks for a scan.
    [`Quý khách vui lòng thanh toán ${formatMoney(asked)}đ.`, ...(payment?.caption.slice(1) ?? [])],
    ['Nếu đã thanh toán, xin bỏ qua tin này. Cảm ơn quý khách!'],
  ];
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}

const Reminder = z
  .object({
    debt: out.money,
    overdue: out.money,
    amount: out.money.meta({ description: 'What it asks for' }),
    text: out.text,
    image: out.text.meta({ description: 'A PNG, as a data URL' }),
    has_qr: z.boolean().meta({ description: "False while the store's bank account is not set up" }),
  })
  .meta({ id: 'Reminder' });

async function reminderFor(
  context: Context,
  id: number,
  asksAll: boolean,
): Promise<z.input<typeof Reminder> | null> {
  const agent = await parties.agent.load(context, id);
  if (agent.is_default) return null;
  const owed = await selectOwed(context, 'agent')
    .where('p.id', '=', id)
    .orderBy('o.due_date')
    .orderBy('o.entry_id')
    .execute();
  if (owed.length === 0) return null;

  const overdue = owed.filter(({ due_date }) => due_date < today());
  const wanted = asksAll || overdue.length === 0 ? owed : overdue;
  const asked = sumOwed(wanted);
  const rest = owed.slice(LISTED);
  const { store_id } = agent;
  const table = tableOf<Owed>(owed.slice(0, LISTED), [
    { heading: 'Chứng từ', kind: 'text', cell: ({ code }) => code },
    { heading: 'Ngày', kind: 'text', cell: ({ date }) => formatDay(date) },
    { heading: 'Hạn thanh toán', kind: 'name', cell: dueText },
    moneyColumn('Còn nợ', ({ remaining }) => remaining),
  ]);
  if (rest.length > 0) table.rows.push(['…', '', `${rest.length} chứng từ khác`, formatMoney(sumOwed(rest))]);
  const note = await noteFor(context, agent, wanted);
  const paper: Paper = {
    letterhead: (await issuerOf(context.db, store_id)).letterhead,
    title: 'THÔNG BÁO CÔNG NỢ',
    date: today(),
    status: 'approved',
    facts: [{ label: 'Kính gửi', value: agent.name, strong: true }],
    table,
    totals: [
      ...(await statementSince(context, agent, owed)),
      ...(overdue.length > 0 ? [amount('Trong đó quá hạn', sumOwed(overdue), true)] : []),
    ],
    remarks: [{ label: 'Vui lòng thanh toán', value: `${formatMoney(asked)} VNĐ`, strong: true }],
    payment: await paymentRequest(context.db, { store_id, amount: asked, note }),
    signers: [],
  };
  return {
    debt: agent.debt,
    overdue: sumOwed(overdue),
    amount: asked,
    text: textOf(paper, agent, owed, asked),
    image: `data:image/png;base64,${(await printPicture(paper)).toString('base64')}`,
    has_qr: paper.payment !== undefined,
  };
}

export const reminderRoute: Route = readRoute(
  {
    path: '/agency/:id/reminder',
    name: 'getAgencyReminder',
    summary:
      'A reminder to pay, as text and as a picture. Null if nothing is owed, and for the walk-in agent',
    permission: 'debt-list',
    salesStaff: true,
    query: z.object({
      all: FlagField.optional().meta({ description: 'Asks for the whole debt even if a part is overdue' }),
    }),
    data: Reminder.nullable(),
  },
  (context, { id, query }) => reminderFor(context, id, query.all === 1),
);
