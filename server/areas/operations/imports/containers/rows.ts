import { groupBy } from '../../../../../domain/collections';
import { type Dong, formatMoney } from '../../../../../domain/money';
import { localPhone } from '../../../../../domain/phone';
import { uniqueKey } from '../../../../../domain/text';
import { sumOf } from '../../../../db/expressions';
import type { PartyKind } from '../../../../db/tables/catalogue';
import type { Db } from '../../../../db/types';
import { type Note, note, type Notes, sharedNote, shortened } from '../../../../intake/notes';
import type { OpeningRow } from './format';

interface Figures {
  quantity: number;
  deposit: Dong;
}

/** What a row states, and what has been entered as that party's opening balance so far. */
export interface Opening {
  party: { id: number; kind: PartyKind };
  container_id: number;
  stated: Figures;
  entered?: Figures;
}

const placeOf = (partyId: number | null, containerId: number): string => `${partyId} ${containerId}`;

/** A code decides. Without one, the name and the phone must together fit one party. */
async function partyFinder(
  db: Db,
  store_id: number,
): Promise<(row: OpeningRow, kind: PartyKind) => Opening['party'] | Note> {
  const parties = await db
    .selectFrom('parties')
    .select(['id', 'kind', 'code_key', 'name', 'phone'])
    .where('store_id', '=', store_id)
    .execute();
  const byCode = groupBy(parties, ({ code_key }) => code_key);
  const byName = groupBy(parties, ({ name }) => uniqueKey(name));
  const byPhone = groupBy(parties, ({ phone }) => localPhone(phone));

  return ({ row, party_code: code, party: name, phone }, kind) => {
    const given = code ?? name ?? phone;
    if (!given) return note(row, 'required', 'party');
    const key = uniqueKey(given);
    const all = code ? byCode.get(key) : name ? byName.get(key) : byPhone.get(localPhone(given));
    const fitting = all?.filter((party) => party.kind === kind) ?? [];
    const [party, other] =
      fitting.length > 1 && phone
        ? fitting.filter((one) => localPhone(one.phone) === localPhone(phone))
        : fitting;
    if (party && !other) return party;
    const unknown = kind === 'agent' ? 'agent_not_found' : 'supplier_not_found';
    return note(row, fitting.length > 1 ? 'party_is_unclear' : unknown, undefined, {
      value: shortened(given),
    });
  };
}

async function loadEntered(db: Db, store_id: number): Promise<Map<string, Figures>> {
  const sums = await db
    .selectFrom('documents as d')
    .innerJoin('container_moves as m', 'm.document_id', 'd.id')
    .select([
      'd.party_id',
      'm.container_id',
      sumOf('m.quantity').as('quantity'),
      sumOf('m.deposit').as('deposit'),
    ])
    .where((eb) =>
      eb.and({
        'd.store_id': store_id,
        'd.kind': 'container_move',
        'd.status': 'approved',
        'm.type': 'opening',
      }),
    )
    .groupBy(['d.party_id', 'm.container_id'])
    .execute();
  return new Map(sums.map((sum) => [placeOf(sum.party_id, sum.container_id), sum]));
}

async function loadBalances(db: Db, store_id: number): Promise<Map<string, Figures>> {
  const balances = await db
    .selectFrom('container_balances')
    .selectAll()
    .where('store_id', '=', store_id)
    .execute();
  return new Map(balances.map((held) => [placeOf(held.party_id, held.container_id), held]));
}

/** What each row with a figure states. An empty cell leaves its figure as it was entered. */
export async function openingsIn(
  db: Db,
  storeId: number,
  rows: readonly OpeningRow[],
  usualKind: PartyKind,
  { problems, warnings }: Notes,
): Promise<Opening[]> {
  const findParty = await partyFinder(db, storeId);
  const [entries, balances] = [await loadEntered(db, storeId), await loadBalances(db, storeId)];
  const containers = await db
    .selectFrom('containers')
    .select(['id', 'name_key'])
    .where('store_id', '=', storeId)
    .execute();
  const firstRows = new Map<string, number>();
  const traded: number[] = [];

  function openingOf(row: OpeningRow): Opening | Note {
    const { container: name } = row;
    const party = findParty(row, row.party_kind ?? usualKind);
    if ('key' in party) return party;
    if (!name) return note(row.row, 'required', 'container');
    const container = containers.find(({ name_key }) => name_key === uniqueKey(name));
    if (!container) return note(row.row, 'container_not_found', undefined, { value: shortened(name) });

    const place = placeOf(party.id, container.id);
    const first = firstRows.get(place);
    if (first) return note(row.row, 'container_row_repeats', undefined, { first });
    firstRows.set(place, row.row);
    const entered = entries.get(place);
    const { quantity = entered?.quantity ?? 0, deposit = entered?.deposit ?? 0 } = row;
    const held = balances.get(place);
    const refunded = (entered?.deposit ?? 0) - (held?.deposit ?? 0);
    if (deposit < refunded)
      return note(row.row, 'deposit_below_refunded', 'deposit', { min: formatMoney(refunded) });
    if (held && (held.quantity !== (entered?.quantity ?? 0) || held.deposit !== (entered?.deposit ?? 0)))
      traded.push(row.row);
    return { party, container_id: container.id, stated: { quantity, deposit }, entered };
  }

  const openings: Opening[] = [];
  for (const row of rows.filter(({ quantity, deposit }) => (quantity ?? deposit) !== undefined)) {
    const opening = openingOf(row);
    if ('key' in opening) problems.push(opening);
    else openings.push(opening);
  }
  warnings.push(...sharedNote(traded, 'rows_have_containers'));
  return openings;
}
