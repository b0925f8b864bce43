import { sql, type SqlBool } from 'kysely';
import { negate, scale, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { addDays, type Day, firstOfMonth, today } from '../../../../domain/dates';
import type { DocumentKind } from '../../../../domain/documents';
import {
  type CostGroup,
  FIRST_TAX_YEAR,
  type UnprovenReason,
  yearOf,
} from '../../../../domain/household-tax';
import type { Dong } from '../../../../domain/money';
import { atMonthlyAverage, totalOf, type Valued } from '../../../../domain/monthly-average';
import { endOfMonthIn, type Period } from '../../../../domain/tax-standing';
import { within } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { BILL_SELLER } from '../../money';
import { type Unproven, unprovenPurchases } from '../proof';
import type { Taxpayer } from '../taxpayers';
import { isBookMove, type StockMove, stockMovesOf } from './stock-moves';

export interface Cost {
  group: CostGroup;
  date: Day;
  /** Null for a month's cost of goods. */
  voucher: { code: string; category: string; name: string; is_reversal: number } | null;
  amount: Dong;
}

interface UnprovenCost {
  document_id: number;
  document_kind: DocumentKind;
  code: string;
  date: Day;
  seller_name: string;
  reason: UnprovenReason;
  amount: Dong;
}

/** Stock that was held when the books began needs no proof of its own. */
const BOOKS_BEGAN = `${FIRST_TAX_YEAR}-01-01`;

const IS_EXPENSE = sql<SqlBool>`(d.kind = 'payment_voucher' and v.counts_in_profit = 1 and c.id is not null)`;

/** What was cancelled in a later month keeps the proof that it had before that month, so its own month stays as it was. */
function judgedOn({ date, cancel_date }: { date: Day; cancel_date: Day | null }): Day {
  return cancel_date && date < firstOfMonth(cancel_date) ? addDays(firstOfMonth(cancel_date), -1) : today();
}

/** By document, each purchase, landed cost and expense of which a part does not count, by what is known today. */
async function lackingProof(db: Db, { storeIds }: Taxpayer) {
  const documents = await db
    .selectFrom('documents as d')
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .leftJoin('vouchers as v', 'v.document_id', 'd.id')
    .leftJoin('voucher_categories as c', 'c.id', 'v.category_id')
    .select(['d.id as document_id', 'd.kind as document_kind', 'd.code', 'd.listed_on as date', 'd.status'])
    .select([
      'd.total',
      'd.bill_key',
      'd.cancel_date',
      'c.tax_group',
      BILL_SELLER.$notNull().as('seller_name'),
    ])
    .where('d.store_id', 'in', storeIds)
    .where(sql<SqlBool>`d.kind in ('stock_in', 'landed_cost', 'payment_voucher') and d.status <> 'draft'`)
    .where(sql<SqlBool>`(d.kind <> 'payment_voucher' or ${IS_EXPENSE})`)
    .where('d.listed_on', '>=', BOOKS_BEGAN)
    .orderBy('d.listed_on')
    .orderBy('d.id')
    .execute();
  const unpaid = new Map<number, Unproven>();
  const byDay = groupBy(
    documents.filter(({ bill_key }) => bill_key !== null),
    judgedOn,
  );
  const unproven = await unprovenPurchases(db, storeIds, [...byDay.keys()]);
  for (const [at, judged] of [...byDay.values()].entries()) {
    const ids = new Set(judged.map(({ document_id }) => document_id));
    for (const bill of unproven[at] ?? []) if (ids.has(bill.document_id)) unpaid.set(bill.document_id, bill);
  }
  const lackOf = ({
    document_id,
    total,
    bill_key,
    tax_group,
  }: (typeof documents)[number]): [UnprovenReason, Dong] => {
    if (tax_group === 'not_a_cost' || tax_group === 'bonus') return ['not_a_cost', total];
    if (bill_key === null) return ['lacks_invoice', total];
    const { in_cash = 0, overdue = 0 } = unpaid.get(document_id) ?? {};
    return ['lacks_bank_payment', in_cash + overdue];
  };
  return new Map(
    documents.flatMap((document) => {
      const [reason, amount] = lackOf(document);
      return amount > 0 ? [[document.document_id, { ...document, reason, amount }]] : [];
    }),
  );
}

const yearTo = ({ end }: Period): Period => ({ start: `${yearOf(end)}-01-01`, end });

type ProvenPart = (documentId: number | null, amount: Dong) => Dong;

/** What each of an item's moves adds to the cost of sales. Goods sold short have no proof, and count once they come in. */
function costsOfMoves(moves: readonly Valued<StockMove>[]): { date: Day; amount: Dong }[] {
  let [held, short] = [totalOf([]), 0];
  return moves.map((valued) => {
    const { date, move, value } = valued;
    const wasShort = short;
    held = totalOf([held, valued]);
    short = held.quantity < 0 ? Math.min(held.value, 0) : 0;
    const isSold = !move || move.is_sold === 1;
    return { date, amount: short - wasShort - (isSold ? value : 0) };
  });
}

/** What was sold, at the monthly averages of book S2d, into which goods without proof enter at no cost. */
async function costsOfGoods(db: Db, taxpayer: Taxpayer, period: Period, proven: ProvenPart): Promise<Cost[]> {
  const named = sql<SqlBool>`e.movement in ('purchase', 'landed_cost') and e.date >= ${BOOKS_BEGAN}`;
  const provenValue = ({ movement, date, document_id, value }: StockMove): Dong => {
    const isUnbought = (movement === 'count' || movement === 'transfer') && date >= BOOKS_BEGAN;
    return isUnbought ? 0 : proven(document_id, value);
  };
  const months = new Map<Day, Dong>();
  const sinceNewYear = yearTo(period);
  for await (const { moves } of stockMovesOf(db, taxpayer, period, { byDay: false, named })) {
    const withProof = moves.filter(isBookMove).map((move) => ({ ...move, value: provenValue(move) }));
    for (const { date, amount } of costsOfMoves(atMonthlyAverage(withProof))) {
      if (date < sinceNewYear.start || date > period.end) continue;
      const month = date < period.start ? sinceNewYear.start : date;
      months.set(month, (months.get(month) ?? 0) + amount);
    }
  }
  return [...months].map(([first, amount]) => ({
    group: 'materials',
    date: first < period.start ? first : endOfMonthIn(period, first),
    voucher: null,
    amount,
  }));
}

async function expenses(db: Db, { storeIds }: Taxpayer, period: Period, proven: ProvenPart): Promise<Cost[]> {
  const entries = await db
    .selectFrom('cash_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .innerJoin('voucher_categories as c', 'c.id', 'v.category_id')
    .select(['e.document_id', 'e.date', 'e.amount', 'e.is_reversal'])
    .select(['d.code', 'v.name', 'c.name as category', 'c.tax_group'])
    .where('e.store_id', 'in', storeIds)
    .where(within('e.date', yearTo(period)))
    .where(IS_EXPENSE)
    .orderBy('e.id')
    .execute();
  return entries.flatMap(({ document_id, date, amount, tax_group: group, ...voucher }) =>
    group === 'not_a_cost' || group === 'bonus'
      ? []
      : { group, date, voucher, amount: proven(document_id, negate(amount)) },
  );
}

export interface Costs {
  counted: Cost[];
  unproven: UnprovenCost[];
}

/**
 * The costs of days of one year under the profit method, by date: those that have their proof, and the rest.
 * `earlier` is all that counted in the year before these days.
 */
export async function costsOf(
  db: Db,
  taxpayer: Taxpayer,
  period: Period,
): Promise<Costs & { earlier: Dong }> {
  const lacking = await lackingProof(db, taxpayer);
  const proven: ProvenPart = (documentId, amount) => {
    const lack = lacking.get(documentId ?? 0);
    return lack ? scale(amount, lack.total - lack.amount, lack.total) : amount;
  };
  const counted = [
    ...(await expenses(db, taxpayer, period, proven)),
    ...(await costsOfGoods(db, taxpayer, period, proven)),
  ];
  return {
    earlier: sumBy(counted, ({ date, amount }) => (date < period.start ? amount : 0)),
    counted: counted
      .filter(({ date, amount }) => date >= period.start && amount !== 0)
      .toSorted((a, b) => a.date.localeCompare(b.date)),
    unproven: [...lacking.values()].filter(
      ({ status, date }) => status === 'approved' && period.start <= date && date <= period.end,
    ),
  };
}
