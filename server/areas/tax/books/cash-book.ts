import { sql } from 'kysely';
import { negate, sumBy } from '../../../../domain/arithmetic';
import type { BookRow } from '../../../../domain/book-form';
import { groupBy } from '../../../../domain/collections';
import { addDays } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import type { Period } from '../../../../domain/tax-standing';
import { lookUp, sumOf, within } from '../../../db/expressions';
import { fundBalanceOn } from '../../money';
import { amountOf } from '../household';
import {
  type BookBody,
  type BookRequest,
  COUNTER_SALES,
  described,
  ENTRY_COLUMNS,
  entryRow,
  isSummed,
  monthByMonth,
  sumRow,
} from './form';

const TILLS = 'tills';

/** Of the funds `f`. All tills are one block of the book, and so is each bank account, however many stores use it. */
const BLOCK = sql<string>`(case when f.kind = 'cash' then ${sql.lit(TILLS)}
  else coalesce(f.bank_bin || ' ' || f.account_number, cast(f.id as text)) end)`;

function cashEntries(request: BookRequest, period: Period) {
  const { context, taxpayer } = request;
  const named = context.db
    .selectFrom('cash_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .innerJoin('funds as f', 'f.id', 'e.fund_id')
    .select(['e.id', 'e.date', 'e.is_reversal', 'e.amount', BLOCK.as('block')])
    .select(
      sql<
        number | null
      >`case when d.kind <> 'receipt_voucher' or not ${isSummed(request, 'd.paid_document_id')}
        then d.id end`.as('document_id'),
    )
    .where('e.store_id', 'in', taxpayer.storeIds)
    .where(within('e.date', period));
  const keys = ['date', 'is_reversal', 'block', 'document_id'] as const;
  const sums = context.db
    .selectFrom(named.as('named'))
    .select([...keys, sumOf('amount').as('amount'), sql<number>`min(id)`.as('place')])
    .groupBy(keys);
  return (
    context.db
      .selectFrom(sums.as('e'))
      .leftJoin('documents as d', 'd.id', 'e.document_id')
      .leftJoin('vouchers as v', 'v.document_id', 'd.id')
      .selectAll('e')
      .select(['d.code', 'd.kind', 'v.name', 'v.is_opening'])
      .select(lookUp('voucher_categories', 'name', 'v.category_id').as('category'))
      // A move between two tills comes to nothing.
      .where('e.amount', '<>', 0)
      .orderBy('e.date')
      .orderBy('e.place')
      .execute()
  );
}
type Entry = Awaited<ReturnType<typeof cashEntries>>[number];

/** A cancellation lowers its own column, as in the cash ledger. */
const cameIn = ({ amount, is_reversal }: Entry): boolean => amount > 0 === (is_reversal === 0);

function rowOf(entry: Entry): BookRow {
  const { code, date, kind, category, name, is_reversal, amount } = entry;
  const usual = kind === null ? COUNTER_SALES : cameIn(entry) ? 'Thu tiền' : 'Chi tiền';
  const text =
    kind === 'fund_move'
      ? described('Chuyển quỹ', null, is_reversal)
      : described(category ?? usual, name, is_reversal);
  return entryRow(code, date, text, ...(cameIn(entry) ? [amount, null] : [null, negate(amount)]));
}

const IN_CASH = [
  'Tiền mặt đầu kỳ',
  'Tổng tiền thu vào trong kỳ',
  'Tổng tiền chi ra trong kỳ',
  'Tiền mặt tồn cuối kỳ',
] as const;
const AT_BANK = [
  'Tiền gửi đầu kỳ',
  'Tổng gửi vào trong kỳ',
  'Tổng tiền rút ra trong kỳ',
  'Tiền gửi cuối kỳ',
] as const;

function blockRows(
  [first, totalIn, totalOut, last]: typeof IN_CASH | typeof AT_BANK,
  before: number,
  all: Entry[] = [],
): BookRow[] {
  const entries = all.filter(({ is_opening }) => !is_opening);
  const closing = before + amountOf(all);
  return [
    sumRow(first, closing - amountOf(entries)),
    ...entries.map(rowOf),
    sumRow(totalIn, amountOf(entries.filter(cameIn))),
    sumRow(totalOut, null, negate(amountOf(entries.filter((entry) => !cameIn(entry))))),
    sumRow(last, closing),
  ];
}

export async function bookS2e(request: BookRequest): Promise<BookBody> {
  const { context, taxpayer, period } = request;
  const entries = groupBy(
    await monthByMonth(request, (month) => cashEntries(request, month)),
    ({ block }) => block,
  );
  const funds = await context.db
    .selectFrom('funds as f')
    .select(['f.name', 'f.bank_name', 'f.account_number', BLOCK.as('block')])
    .select(fundBalanceOn(addDays(period.start, -1)).as('before'))
    .where('f.store_id', 'in', taxpayer.storeIds)
    .orderBy('f.id')
    .execute();
  const blocks = groupBy(funds, ({ block }) => block);
  const heldIn = (block: string): Dong => sumBy(blocks.get(block) ?? [], ({ before }) => before);
  const accounts = funds
    .filter((fund) => fund.block !== TILLS && fund === blocks.get(fund.block)?.[0])
    .filter(({ block }) => heldIn(block) !== 0 || entries.has(block));
  const rows = [
    sumRow('Tiền mặt'),
    ...blockRows(IN_CASH, heldIn(TILLS), entries.get(TILLS)),
    sumRow('Tiền gửi không kỳ hạn'),
    ...accounts.flatMap(({ name, bank_name, account_number, block }) => [
      sumRow([`Ngân hàng: ${bank_name ?? name}`, account_number].filter(Boolean).join(', số tài khoản ')),
      ...blockRows(AT_BANK, heldIn(block), entries.get(block)),
    ]),
  ];
  return {
    title: 'SỔ CHI TIẾT TIỀN',
    columns: [
      ...ENTRY_COLUMNS,
      { heading: 'Thu/Gửi vào', mark: '1', type: 'money', group: 'Số tiền' },
      { heading: 'Chi/Rút ra', mark: '2', type: 'money', group: 'Số tiền' },
    ],
    parts: [{ facts: [], rows, notes: [] }],
  };
}
