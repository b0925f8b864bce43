import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import {
  DOCUMENT_KINDS,
  type Kind,
  KINDS,
  PAYMENT_METHODS,
  type PaymentMethod,
  payingPermission,
} from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { filterBy, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { out } from '../../../http/replies';
import { found } from '../../../messages/refusals';
import { type Document, selectDocuments } from '../../../documents';
import { fundKind } from '../funds';

export const Refundable = z
  .object({
    value: out.money.meta({ description: 'The most that its cancellation can give back' }),
    funds: z.object({ cash: out.money, banking: out.money }).meta({ description: 'How that was paid' }),
    fund_id: out.maybeNumber.meta({ description: 'The fund through which most of it went' }),
  })
  .meta({ id: 'Refundable' });

type Paid = Pick<Document, 'id' | 'kind'>;

interface Part {
  fund_id: number;
  fund: PaymentMethod;
  value: Dong;
}

const PAID_KINDS = DOCUMENT_KINDS.filter((kind) => 'paidBy' in KINDS[kind] || 'paidTo' in KINDS[kind]);

/** The standing vouchers of a document and of its returns, and the parts of others that settled it. */
function paidByFund(db: Db, { id, kind }: Paid): Promise<Part[]> {
  const { paidBy, paidTo }: Kind = KINDS[kind];
  const isDebit = paidBy === 'agent' || paidTo === 'supplier';
  return (
    db
      .selectFrom('debt_entries as e')
      .innerJoin('documents as d', 'd.id', 'e.document_id')
      .innerJoin('vouchers as v', 'v.document_id', 'd.id')
      .select([
        'v.fund_id',
        fundKind('v.fund_id').as('fund'),
        sumOf(isDebit ? sql`-e.amount` : 'e.amount').as('value'),
      ])
      // Nothing is paid before it is posted, so older history need not be read.
      .where('e.id', '>', sql<number>`(select min(id) from debt_entries where document_id = ${id})`)
      .where('d.status', '=', 'approved')
      .where(
        sql<SqlBool>`(e.settles_id = ${id} or d.paid_document_id = ${id}
        or d.paid_document_id in (select id from documents where corrected_order_id = ${id} and kind = 'return'))`,
      )
      .groupBy('v.fund_id')
      .orderBy('v.fund_id')
      .execute()
  );
}

/** What the party's other payments have covered of it, taken to be in the fund of the latest. */
async function paidLoosely(db: Db, { id }: Paid, named: Dong): Promise<Part[]> {
  const debit = await db
    .selectFrom('debits as o')
    .innerJoin('debt_balances as b', 'b.party_id', 'o.party_id')
    .select(['o.party_id', 'o.entry_id', 'o.uncredited', 'o.owed', 'b.debt', 'b.payments'])
    .where('o.document_id', '=', id)
    .executeTakeFirst();
  if (!debit || debit.owed === debit.uncredited) return [];
  const since = await db
    .selectFrom('debt_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .select([sumOf('e.amount').as('change'), sumOf(sql`-e.amount`, filterBy('e.is_payment', 1)).as('paid')])
    .where((eb) => eb.and({ 'e.party_id': debit.party_id, 'd.status': 'approved' }))
    .where('e.id', '>=', debit.entry_id)
    .executeTakeFirstOrThrow();
  // A rebate or a write-off covers a debit too, but only an advance or a later payment is money to give back.
  const advance = Math.max(since.change - debit.debt, 0);
  const value = Math.min(
    debit.uncredited - debit.owed,
    Math.min(advance + since.paid, debit.payments) - named,
  );
  if (value <= 0) return [];
  const latest = await db
    .selectFrom('debt_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .select(['v.fund_id', fundKind('v.fund_id').as('fund')])
    .where((eb) => eb.and({ 'e.party_id': debit.party_id, 'd.status': 'approved' }))
    .where('e.amount', '<', 0)
    .orderBy(sql`case when e.settles_id is null then 0 else 1 end`)
    .orderBy('e.id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  return [{ ...latest, value }];
}

export async function refundableOn(db: Db, document: Paid): Promise<z.output<typeof Refundable>> {
  const named = await paidByFund(db, document);
  const parts = [
    ...named,
    ...(await paidLoosely(
      db,
      document,
      sumBy(named, (part) => part.value),
    )),
  ];
  const [cash = 0, banking = 0] = PAYMENT_METHODS.map((method) =>
    sumBy(parts, ({ fund, value }) => (fund === method ? value : 0)),
  );
  const paidInto = ({ fund_id }: Part): Dong =>
    sumBy(parts, (part) => (part.fund_id === fund_id ? part.value : 0));
  const [most] = parts.toSorted((a, b) => paidInto(b) - paidInto(a));
  return { value: Math.max(cash + banking, 0), funds: { cash, banking }, fund_id: most?.fund_id ?? null };
}

export async function refundable(context: Context, id: number): Promise<z.output<typeof Refundable>> {
  const document = await selectDocuments(context, PAID_KINDS).where('d.id', '=', id).executeTakeFirst();
  demand(context.actor, payingPermission(found(document).kind));
  return refundableOn(context.db, found(document));
}
