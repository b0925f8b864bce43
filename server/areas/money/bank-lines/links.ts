import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import type { Dong } from '../../../../domain/money';
import { type DayRange, lookUp, within } from '../../../db/expressions';
import { insertAll, type SelectedBy } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';

type Line = Row<'bank_lines'>;

export type Link = Pick<Row<'bank_links'>, 'document_id' | 'amount' | 'is_posted'>;

/** Whom or what the voucher `v` of the document `d` is for. */
export const COUNTERPART = sql<string>`coalesce(${lookUp('parties', 'name', 'd.party_id')},
  ${lookUp('voucher_categories', 'name', 'v.category_id')},
  ${lookUp('funds', 'name', 'v.fund_id')} || ' → ' || ${lookUp('funds', 'name', 'v.to_fund_id')}, v.name)`;

/** Whose money the voucher `d` is. A container's deposit has no party of its own, and is its move's. */
export const PAYER_ID = sql<
  number | null
>`coalesce(d.party_id, ${lookUp('documents', 'party_id', 'd.paid_document_id')})`;

/** The standing vouchers and moves `d` of the entries `e` that no bank line shows. Opening cash is no transfer. */
export function unlinkedEntries(db: Db) {
  return db
    .selectFrom('cash_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .where('d.status', '=', 'approved')
    .where('e.flow', '<>', 'opening')
    .where(
      sql<SqlBool>`not exists (select 1 from bank_links where document_id = e.document_id and fund_id = e.fund_id)`,
    );
}

export function selectUnlinked(db: Db) {
  return unlinkedEntries(db)
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .select([
      'd.id',
      'd.store_id',
      'd.code',
      'd.kind',
      'd.note',
      PAYER_ID.as('party_id'),
      'd.paid_document_id',
    ])
    .select(['e.fund_id', 'e.date', 'e.amount'])
    .select(COUNTERPART.as('name'));
}

export type Unlinked = SelectedBy<typeof selectUnlinked>;

export function unlinkedIn(
  db: Db,
  { store_id, fund_id }: Pick<Line, 'store_id' | 'fund_id'>,
  range: DayRange,
) {
  return selectUnlinked(db)
    .where('e.store_id', '=', store_id)
    .where('e.fund_id', '=', fund_id)
    .where(within('e.date', range))
    .orderBy('e.date')
    .orderBy('d.id');
}

export async function addLinks(
  db: Db,
  { id, fund_id, store_id }: Pick<Line, 'id' | 'fund_id' | 'store_id'>,
  links: readonly Link[],
): Promise<void> {
  await insertAll(
    db,
    'bank_links',
    links.map((link) => ({ ...link, line_id: id, fund_id, store_id })),
  );
}

/** What of a line no voucher books. */
export function remainderOf(amount: Dong, links: readonly { amount: Dong }[]): Dong {
  return amount - sumBy(links, (link) => link.amount);
}
