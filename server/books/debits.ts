import { negate, sumBy } from '../../domain/arithmetic';
import { groupBy } from '../../domain/collections';
import { layOver } from '../../domain/settlement';
import { flag } from '../db/flag';
import type { Db, Row } from '../db/types';
import { isWalkIn } from '../ledgers/settlement';
import { compare, type Difference } from './difference';
import type { Scope } from './ledger';

type Party = Pick<Row<'parties'>, 'id' | 'store_id' | 'name' | 'kind' | 'is_default'>;

/** Lays the whole debt over all the party's debits afresh, where posting only moves the edge. */
async function expectedDebits(db: Db, party: Party): Promise<(Row<'debits'> & { code: string })[]> {
  const standing = await db
    .selectFrom('debt_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .select(['e.id', 'e.document_id', 'e.date', 'e.amount', 'e.settles_id', 'd.code', 'd.kind'])
    .select(['e.is_payment', 'd.due_date'])
    .where((eb) => eb.and({ 'e.party_id': party.id, 'd.status': 'approved' }))
    .orderBy('e.date', 'desc')
    .orderBy('e.id', 'desc')
    .execute();
  const credits = groupBy(standing, (entry) => entry.settles_id);
  const debits = standing
    .filter((entry) => entry.amount > 0)
    .map(({ id, document_id, date, amount, code, kind, is_payment, due_date }) => {
      const credited = negate(sumBy(credits.get(document_id) ?? [], (credit) => credit.amount));
      const uncredited = Math.max(amount - credited, 0);
      const takes_loose_money = flag(!(isWalkIn(party) && kind === 'order'));
      return {
        code,
        document_id,
        date,
        due_date: is_payment ? date : (due_date ?? ''),
        amount,
        credited,
        uncredited,
        takes_loose_money,
        store_id: party.store_id,
        party_id: party.id,
        entry_id: id,
        owed: uncredited,
      };
    });

  const loose = debits.filter((debit) => debit.takes_loose_money);
  const apart = sumBy(debits, (debit) => (debit.takes_loose_money ? 0 : debit.owed));
  const laid = layOver(
    sumBy(standing, (entry) => entry.amount) - apart,
    loose.map((debit) => debit.uncredited),
  );
  for (const [index, debit] of loose.entries()) debit.owed = laid[index] ?? 0;
  return debits;
}

async function checkParty(db: Db, party: Party): Promise<Difference[]> {
  const rows = await db.selectFrom('debits').selectAll().where('party_id', '=', party.id).execute();
  const unmatched = new Map(rows.map((row) => [row.document_id, row]));
  const where = (name: string | number) => ({ store_id: party.store_id, subject: `${party.name}, ${name}` });
  const differences = (await expectedDebits(db, party)).flatMap(({ code, ...expected }) => {
    const stored = unmatched.get(expected.document_id);
    unmatched.delete(expected.document_id);
    return stored
      ? compare(where(code), stored, expected)
      : compare(where(code), {}, { debit: expected.amount });
  });
  return [
    ...differences,
    ...[...unmatched].flatMap(([id, row]) => compare(where(id), { debit: row.amount }, {})),
  ];
}

export async function checkDebits(db: Db, scope: Scope): Promise<Difference[]> {
  const parties = db
    .selectFrom('parties')
    .select(['id', 'store_id', 'name', 'kind', 'is_default'])
    .where(scope('store_id'));
  const differences: Difference[][] = [];
  for (const party of await parties.execute()) differences.push(await checkParty(db, party));
  return differences.flat();
}
