import { sql, type SqlBool } from 'kysely';
import { paymentCodeOfBars } from '../../domain/barcodes';
import { type CodedKind, findPaymentCodes } from '../../domain/payment-codes';
import type { Condition } from './expressions';

/** The order or agent `row` whose payment code a keyword holds, also as a receipt's bars. */
export function byPaymentCode(keyword: string, kind: CodedKind, row: string): Condition | undefined {
  const codes = findPaymentCodes(paymentCodeOfBars(keyword) ?? keyword);
  const found = codes.find((code) => code.kind === kind || (kind === 'order' && code.kind === 'sale'));
  if (!found) return undefined;
  const column = (name: string) => sql.ref(`${row}.${name}`);
  if (found.kind === 'sale')
    return sql<SqlBool>`${column('id')} in (select order_id from counter_sales where payment_code = ${found.code})`;
  return sql<SqlBool>`(${column('id')} = ${found.id} and ${column('kind')} = ${kind}
    and substr(${column('created_at')}, 18, 6) = ${found.second})`;
}

/** What a keyword matches as text, or by its payment code. */
export function orPaymentCode(
  asText: Condition,
  keyword: string | undefined = '',
  kind: CodedKind,
  row: string,
): Condition {
  const byCode = byPaymentCode(keyword, kind, row);
  return byCode ? sql<SqlBool>`(${asText} or ${byCode})` : asText;
}
