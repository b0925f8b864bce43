import { sql, type SqlBool } from 'kysely';
import { negate, scale, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { addDays, addMonths, type Day, today } from '../../../../domain/dates';
import type { DocumentKind } from '../../../../domain/documents';
import { type CostGroup, FIRST_TAX_YEAR, type UnprovenReason } from '../../../../domain/household-tax';
import type { Dong } from '../../../../domain/money';
import { atMonthlyAverage } from '../../../../domain/monthly-average';
import type { Period } from '../../../../domain/tax-standing';
import { within } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { BILL_SELLER } from '../../money';
import { unprovenPurchases } from '../proof';
import type { Taxpayer } from '../taxpayers';
import { isBookMove, type StockMove, stockMovesOf } from './stock-moves';

export interface Cost {
  group: CostGroup;
  date: Day;
  /** Null for a month's cost of goods. */
  voucher: { code: string; category: string; name: string; is_reversal: number } | null;
  amount: Dong;
}

export interface UnprovenCost {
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

/** By document, each purchase, landed cost and expense of which a part does not count, by what is known today. */
async function lackingProof(db: Db, { storeIds }: Taxpayer) {
  const unpaid = new Map(
    (await unprovenPurchases(db, storeIds, today())).map((bill) => [bill.document_id, bill]),
  );
  const documents = await db
    .selectFrom('documents as d')
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .leftJoin('vouchers as v', 'v.document_id', 'd.id')
    .leftJoin('voucher_categories as c', 'c.id', 'v.category_id')
    .select(['d.id as document_id', 'd.kind as document_kind', 'd.code', 'd.listed_on as date', 'd.status'])
    .select(['d.total', 'd.bill_key', 'c.tax_group', BILL_SELLER.$notNull().as('seller_name')])
    .where('d.store_id', 'in', storeIds)
    .where(sql<SqlBool>`d.kind in ('stock_in', 'landed_cost', 'payment_voucher') and d.status <> 'draft'`)
    .where(sql<SqlBool>`(d.kind <> 'payment_voucher' or ${IS_EXPENSE})`)
    .where('d.listed_on', '>=', BOOKS_BEGAN)
    .orderBy('d.listed_on')
    .orderBy('d.id')
    .execute();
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

type ProvenPart = (documentId: number | null, amount: Dong) => Dong;

/** What was sold, at the monthly averages of book S2d, into which goods without proof enter at no cost. */
async function costsOfGoods(db: Db, taxpayer: Taxpayer, period: Period, proven: ProvenPart): Promise<Cost[]> {
  const named = sql<SqlBool>`e.movement in ('purchase', 'landed_cost') and e.date >= ${BOOKS_BEGAN}`;
  const provenValue = ({ movement, date, document_id, value }: StockMove): Dong => {
    const isUnbought = (movement === 'count' || movement === 'transfer') && date >= BOOKS_BEGAN;
    return isUnbought ? 0 : proven(document_id, value);
  };
  const items = await stockMovesOf(db, taxpayer, period, { byDay: false, named });
  const sold = [...items.values()]
    .flatMap((moves) =>
      atMonthlyAverage(moves.filter(isBookMove).map((move) => ({ ...move, value: provenValue(move) }))),
    )
    .filter(({ date }) => period.start <= date && date <= period.end)
    .filter(({ move }) => !move || move.movement === 'sale' || move.movement === 'return');
  return [...groupBy(sold, ({ date }) => date.slice(0, 7))].map(([month, own]) => ({
    group: 'materials',
    date: period.end.startsWith(month) ? period.end : addDays(addMonths(`${month}-01`, 1), -1),
    voucher: null,
    amount: negate(sumBy(own, ({ value }) => value)),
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
    .where(within('e.date', period))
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

/** A period's costs under the profit method, by date: those that have their proof, and the rest. */
export async function costsOf(db: Db, taxpayer: Taxpayer, period: Period): Promise<Costs> {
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
    counted: counted.filter(({ amount }) => amount !== 0).toSorted((a, b) => a.date.localeCompare(b.date)),
    unproven: [...lacking.values()].filter(
      ({ status, date }) => status === 'approved' && period.start <= date && date <= period.end,
    ),
  };
}
