import { sql, type SqlBool } from 'kysely';
import { type CodedKind, findPaymentCodes } from '../../domain/payment-codes';
import type { Condition } from './expressions';

/** What a keyword matches as text, or the order or agent `row` whose payment code it holds. */
export function orPaymentCode(
  asText: Condition,
  keyword: string | undefined,
  kind: CodedKind,
  row: string,
): Condition {
  const found = findPaymentCodes(keyword ?? '').find((code) => code.kind === kind);
  if (!found) return asText;
  const column = (name: string) => sql.ref(`${row}.${name}`);
  return sql<SqlBool>`(${asText} or (${column('id')} = ${found.id} and ${column('kind')} = ${kind}
    and substr(${column('created_at')}, 18, 6) = ${found.second}))`;
}
