import { sql } from 'kysely';
import { compiledOnce, type Slots } from '../db/compiled-once';
import type { PartyKind } from '../db/tables/catalogue';
import type { Db } from '../db/types';
import { type Problem, problem, refuseAny } from '../messages/refusals';

interface Inactive {
  role: PartyKind | 'product' | 'part';
  id: number;
  name: string;
  position: number;
}

/** The inactive party, products and parts of combos on a saved document. */
export const inactiveOn = compiledOnce((db, documentId: Slots<number>) => ({
  compile: () =>
    sql<Inactive>`
      select p.kind as role, p.id, p.name, 0 as position
      from documents d join parties p on p.id = d.party_id where d.id = ${documentId} and p.status = 0
      union all
      select 'product', p.id, p.name, l.position
      from document_lines l join products p on p.id = l.product_id where l.document_id = ${documentId} and p.status = 0
      union all
      select 'part', p.id, p.name, l.position
      from document_lines l join line_components c on c.line_id = l.id join products p on p.id = c.product_id
      where l.document_id = ${documentId} and p.status = 0`.compile(db),
}));

export function inactiveProblem({ role, name, position }: Inactive, linesField: string): Problem {
  if (role === 'agent' || role === 'supplier')
    return problem(role === 'agent' ? 'agency_id' : 'supplier_id', 'party_inactive', { name });
  const key = role === 'part' ? 'part_off_sale' : 'product_off_sale';
  return problem(`${linesField}.${position}.product_id`, key, { product: name });
}

export async function refuseInactive(
  db: Db,
  documentId: number,
  linesField: string,
  allowed: readonly Inactive[] = [],
): Promise<void> {
  const inactive = await inactiveOn(db, documentId);
  refuseAny(
    inactive
      .filter((one) => !allowed.some(({ role, id }) => role === one.role && id === one.id))
      .map((one) => inactiveProblem(one, linesField)),
  );
}
