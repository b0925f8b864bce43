import { sql, type SqlBool } from 'kysely';
import { paymentCodeOfBars } from '../../domain/barcodes';
import { type CodedKind, findPaymentCodes } from '../../domain/payment-codes';
import type { Condition } from './expressions';

/** What a keyword matches as text, or the order or agent `row` whose payment code it holds, also as a receipt's bars. */
export function orPaymentCode(
  asText: Condition,
  keyword: string | undefined = '',
  kind: CodedKind,
  row: string,
): Condition {
  const codes = findPaymentCodes(paymentCodeOfBars(keyword) ?? keyword);
  const found = codes.find((code) => code.kind === kind || (kind === 'order' && code.kind === 'sale'));
  if (!found) return asText;
  const column = (name: string) => sql.ref(`${row}.${name}`);
  if (found.kind === 'sale')
    return sql<SqlBool>`(${asText} or ${column('id')} in (select order_id from counter_sales where payment_code = ${found.code}))`;
  return sql<SqlBool>`(${asText} or (${column('id')} = ${found.id} and ${column('kind')} = ${kind}
    and substr(${column('created_at')}, 18, 6) = ${found.second}))`;
}
