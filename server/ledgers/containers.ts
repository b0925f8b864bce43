import { negate, sumBy } from '../../domain/arithmetic';
import { groupBy } from '../../domain/collections';
import { containersOn, type Empties } from '../../domain/containers';
import { type Dong, formatMoney } from '../../domain/money';
import { compiledOnce, only, type Slots } from '../db/compiled-once';
import { accumulated, sumOf } from '../db/expressions';
import { insertAll } from '../db/rows';
import type { Db, Row } from '../db/types';
import { invalid } from '../messages/refusals';
import { checkExact, type Posting } from './posting';

/** In place of a party: the store's own stock of empties. */
export const OWN_EMPTIES = 0;

type Balance = Omit<Row<'container_balances'>, 'id'>;
export type ContainerChange = Pick<Balance, 'party_id' | 'container_id' | 'quantity'> & Partial<Balance>;

const addToBalance = compiledOnce((db, change: Slots<Balance>) =>
  db
    .insertInto('container_balances')
    .values(change)
    .onConflict((conflict) =>
      conflict.columns(['party_id', 'container_id']).doUpdateSet({
        quantity: accumulated('container_balances', 'quantity'),
        deposit: accumulated('container_balances', 'deposit'),
      }),
    )
    .returning(['quantity', 'deposit']),
);

/** A deposit is never below 0, at the end of the entry's day or of any since. */
async function checkRefund(
  db: Db,
  { date, is_reversal }: Posting,
  refund: Balance,
  left: Dong,
): Promise<void> {
  const { party_id, container_id } = refund;
  const laterDays = await db
    .selectFrom('container_entries')
    .select(sumOf('deposit').as('change'))
    .where((eb) => eb.and({ party_id, container_id }))
    .where('date', '>', date)
    .groupBy('date')
    .orderBy('date', 'desc')
    .execute();
  let [held, least] = [left, left];
  for (const { change } of laterDays) least = Math.min(least, (held -= change));
  if (least >= 0) return;
  if (is_reversal) throw invalid('deposit', 'deposit_was_refunded');
  throw invalid('deposit', 'deposit_above_held', { max: formatMoney(least - refund.deposit) });
}

export async function postContainers(
  db: Db,
  posting: Posting,
  changes: readonly ContainerChange[],
): Promise<void> {
  for (const { store_id = posting.store_id, party_id, container_id, quantity, deposit = 0 } of changes) {
    if (quantity === 0 && deposit === 0) continue;
    const change = { store_id, party_id, container_id, quantity, deposit };
    await insertAll(db, 'container_entries', [{ ...posting, ...change }]);
    const balance = only(await addToBalance(db, change));
    checkExact(balance.quantity, balance.deposit);
    if (deposit < 0) await checkRefund(db, posting, change, balance.deposit);
  }
}

type PackedLine = Pick<
  Row<'document_lines'>,
  'container_id' | 'container_count' | 'base_quantity' | 'factor'
>;

type LineWithParts = PackedLine & {
  components: readonly Omit<Row<'line_components'>, 'line_id' | 'store_id' | 'position'>[];
};

/** A combo that has no container of its own goes in those of its parts. */
function packsOf(line: LineWithParts): PackedLine[] {
  if (line.container_id !== null) return [line];
  return line.components.flatMap(({ container_factor: factor, line_quantity: base_quantity, ...part }) =>
    factor === null ? [] : { ...part, factor, base_quantity },
  );
}

/** The containers that these lines' goods are in, one change for each kind. */
export function containersOf(
  lines: readonly LineWithParts[],
  party_id: number,
  sign: 1 | -1,
): ContainerChange[] {
  return [...groupBy(lines.flatMap(packsOf), (line) => line.container_id)].flatMap(([container_id, own]) =>
    container_id === null
      ? []
      : {
          party_id,
          container_id,
          quantity: sign * sumBy(own, (line) => line.container_count ?? containersOn(line)),
        },
  );
}

export function emptiesOn({ empties_json }: Pick<Row<'documents'>, 'empties_json'>): Empties[] {
  return JSON.parse(empties_json ?? '[]') as Empties[];
}

/** Empties leave an agent for the store's stock. */
export function takenBack(empties: readonly Empties[], party_id: number): ContainerChange[] {
  return empties.flatMap(({ container_id, quantity }) => [
    { party_id, container_id, quantity: -quantity },
    { party_id: OWN_EMPTIES, container_id, quantity },
  ]);
}

export async function reverseContainers(db: Db, posting: Posting): Promise<void> {
  const entries = await db
    .selectFrom('container_entries')
    .selectAll()
    .where('document_id', '=', posting.document_id)
    .orderBy('id')
    .execute();
  await postContainers(
    db,
    posting,
    entries.map((entry) => ({ ...entry, quantity: negate(entry.quantity), deposit: negate(entry.deposit) })),
  );
}
