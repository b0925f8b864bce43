import { sql, type SqlBool } from 'kysely';
import { DOCUMENT_KINDS, type DocumentKind, formatCode, KINDS } from '../../../../domain/documents';
import { allOf } from '../../../db/expressions';
import { byPaymentCode } from '../../../db/payment-codes';
import { selectAnyDocuments } from '../../../documents';
import { can } from '../../../http/access';
import type { Actor } from '../../../http/context';
import { inScope } from '../../../http/scope';
import { billKey } from '../../money';
import { touchesScope } from '../../warehouse';
import type { Finder } from './hits';
import { idsUpToNumber } from './numbers';

/** Room for a bare number's document of every kind in three stores. */
const MOST_DOCUMENTS = 3 * DOCUMENT_KINDS.length;

/** The kinds that people look for most come first. */
const USUAL_FIRST = sql`case d.kind when 'order' then 0 when 'receipt_voucher' then 1 when 'stock_in' then 2
  when 'payment_voucher' then 3 when 'return' then 4 else 5 end`;

/** Sales staff have a page for their orders alone. */
function kindsOpenTo(actor: Actor): DocumentKind[] {
  return actor.isSalesStaff
    ? ['order']
    : DOCUMENT_KINDS.filter((kind) => can(actor, `${KINDS[kind].area}-list`));
}

/** By its own number, its seller's invoice number, another program's id or its payment code. Each has an index. */
export const findDocuments: Finder = async (context, { keyword, typed, store_id }) => {
  const { db, actor } = context;
  const kinds = kindsOpenTo(actor);
  if (kinds.length === 0) return [];
  const inStores = inScope(actor, 'store_id', store_id);
  const numbered = typed ? kinds.filter((kind) => KINDS[kind].prefix.startsWith(typed.prefix)) : [];
  const codes = numbered.map((kind) => formatCode(KINDS[kind].prefix, typed?.number ?? 0));
  const bill = typed?.prefix
    ? sql`bill_key = ${String(typed.number)} and bill_series in (${typed.prefix}, ${typed.prefix.slice(1)}, ${`1${typed.prefix}`})`
    : undefined;
  const paid = byPaymentCode(keyword, 'order', 'documents');

  const candidates = [
    sql`select id from documents where bill_key = ${billKey(keyword)}`,
    sql`select id from documents where ${inStores} and external_id = ${keyword}`,
    bill && sql`select id from documents where ${bill}`,
    paid && sql`select id from documents where ${paid}`,
    typed &&
      numbered.length > 0 &&
      sql`select id from documents
        where id in (${idsUpToNumber(typed.number, numbered, inStores)}) and code in (${sql.join(codes)})`,
    // A transfer bears its sender's number.
    numbered.includes('transfer') &&
      sql`select id from documents where to_store_id is not null
        and ${inScope(actor, 'to_store_id', store_id)} and code in (${sql.join(codes)})`,
  ].filter(Boolean);

  const rows = await selectAnyDocuments(db, kinds)
    .where(
      allOf([
        sql<SqlBool>`d.id in (${sql.join(candidates, sql` union all `)})`,
        sql<SqlBool>`case when d.kind = 'transfer' then ${touchesScope(actor, store_id)}
          else ${inScope(actor, 'd.store_id', store_id)} end`,
      ]),
    )
    .orderBy(USUAL_FIRST)
    .orderBy('d.kind')
    .orderBy('d.id', 'desc')
    .limit(MOST_DOCUMENTS)
    .execute();
  return rows.map((row) => ({
    ...row,
    type: row.kind,
    name: row.code,
    details: [row.party_name, row.bill_no && [row.bill_series, row.bill_no].filter(Boolean).join(' ')],
    date: row.listed_on,
    // What goods were worth is a cost.
    total: row.party_id === null && KINDS[row.kind].area === 'inventory' ? null : row.total || null,
  }));
};
