import { createHash } from 'node:crypto';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sumBy } from '../../../../domain/arithmetic';
import { byId, distinct } from '../../../../domain/collections';
import { numbered } from '../../../../domain/namesakes';
import type { Db } from '../../../db/types';
import { mapInChunks } from '../../../http/siblings';
import { conflict, found, invalid } from '../../../messages/refusals';
import type { Side, Sides } from '../../access';
import type { ItemRow } from '../products';
import { SHARED_LISTS } from '../sharing';
import {
  listEntries,
  loadCatalogue,
  loadParties,
  partyEntry,
  productEntry,
  uniqueMark,
  valuedColumns,
} from './entries';
import { canMerge, differing, type Entry, pairUp } from './pairing';
import type { Clash, Counts, Join, JoinPlan, Settlement } from './schema';

/** What becomes of one record of the joining business. */
export interface Fate extends Pick<Clash, 'entity' | 'candidates' | 'new_code' | 'lost_barcodes'> {
  entry: Entry;
  sameAs: Entry | undefined;
  usesJoining: boolean;
}

export interface Plan {
  fates: Fate[];
  fingerprint: string;
  catalogues: Record<keyof Sides, Map<number, ItemRow>>;
}

type Sent = Settlement & { path: string };
type Both = Record<keyof Sides, Entry[]>;

export const firstStore = ({ stores }: Side): number => found(stores[0]).id;
export const hasCompany = ({ stores }: Side): boolean => stores.some((store) => store.is_company);

/** From the joining side's items or contacts to the kept side's. */
export function pairsOf(fates: readonly Fate[], ...entities: Fate['entity'][]): Map<number, number> {
  const paired = fates.filter(({ entity }) => entities.includes(entity));
  return new Map(
    paired.flatMap(({ entry, sameAs }) => (sameAs ? [[entry.shared_id, sameAs.shared_id]] : [])),
  );
}

function freeCode(code: string, isName: boolean, used: Set<string>): string {
  const free = numbered(code, isName ? 'name' : 'code', (next) => used.has(uniqueMark(next)));
  used.add(uniqueMark(free));
  return free;
}

function marksIn({ joining, kept }: Both): Set<string> {
  return new Set([...joining, ...kept].flatMap(({ marks }) => marks.map(({ key }) => key)));
}

/** Takes the settlements that it uses out of `sent`. */
async function decide(
  entity: Fate['entity'],
  { joining, kept }: Both,
  sent: Map<string, Sent>,
  used: Set<string>,
): Promise<Fate[]> {
  const keptById = byId(kept);
  const pairings = await pairUp(joining, kept);
  const keyOf = ({ id }: Entry): string => `${entity} ${id}`;
  const claimed = new Set(
    pairings.flatMap(({ entry, twin }) => (twin && !sent.has(keyOf(entry)) ? twin : [])),
  );

  function settledAs(entry: Entry, { same_as, path }: Sent): Entry | undefined {
    if (entry.fit === null) throw invalid(`${path}.id`, 'built_in_record', { name: entry.name });
    if (same_as === null) return undefined;
    const other = keptById.get(same_as);
    if (!other) throw invalid(`${path}.same_as`, 'unknown_choice');
    const names = { name: entry.name, other: other.name };
    if (!canMerge(entry, other)) throw invalid(`${path}.same_as`, 'cannot_be_one', names);
    if (claimed.has(other)) throw invalid(`${path}.same_as`, 'matched_already', names);
    claimed.add(other);
    return other;
  }

  return mapInChunks(pairings, ({ entry, twin, candidates, taken }) => {
    const settlement = sent.get(keyOf(entry));
    sent.delete(keyOf(entry));
    const sameAs = settlement ? settledAs(entry, settlement) : twin;
    const mayBeApart = candidates.length > 0 || !sameAs;
    const needsCode = mayBeApart && taken.some(({ reason }) => reason === 'code');
    return {
      entity,
      entry,
      sameAs,
      candidates: entry.fit === null ? [] : candidates,
      usesJoining: Boolean(sameAs && settlement?.use_joining),
      new_code: needsCode
        ? freeCode(
            entry.code,
            SHARED_LISTS.some((list) => list.entity === entity),
            used,
          )
        : null,
      lost_barcodes: taken.flatMap(({ text }) => text ?? []),
    };
  });
}

/** Reads both businesses, and works out what a join would do. It writes nothing. */
export async function planJoin(
  db: Db,
  sides: Sides,
  { settlements = [], fingerprint: previewed }: Join,
): Promise<Plan> {
  const sent = new Map<string, Sent>();
  for (const [index, settlement] of settlements.entries()) {
    const [key, path] = [`${settlement.entity} ${settlement.id}`, `settlements.${index}`];
    if (sent.has(key)) throw invalid(`${path}.id`, 'listed_twice');
    sent.set(key, { ...settlement, path });
  }
  const hash = createHash('sha256').update(JSON.stringify(sides));
  async function onBothSides<Result>(read: (storeId: number, side: keyof Sides) => Promise<Result> | Result) {
    const joining = await read(firstStore(sides.joining), 'joining');
    await yieldToOthers();
    return { joining, kept: await read(firstStore(sides.kept), 'kept') };
  }
  async function hashed(both: Both): Promise<Both> {
    await mapInChunks([...both.joining, ...both.kept], (entry) => hash.update(JSON.stringify(entry)));
    return both;
  }

  const catalogues = await onBothSides((storeId) => loadCatalogue(db, storeId));
  const comparesVat = hasCompany(sides.kept) && hasCompany(sides.joining);
  const entryOf = (side: keyof Sides, product: ItemRow, items = new Map<number, number>()): Entry =>
    productEntry(product, { catalogue: catalogues[side], comparesVat, items });
  const products = await hashed(
    await onBothSides((_, side) => mapInChunks([...catalogues[side].values()], (one) => entryOf(side, one))),
  );
  const others = new Map<Fate['entity'], Both>();
  for (const kind of ['agent', 'supplier'] as const)
    others.set(
      kind,
      await hashed(
        await onBothSides(async (storeId) => mapInChunks(await loadParties(db, kind, storeId), partyEntry)),
      ),
    );
  for (const list of SHARED_LISTS.filter((one) => valuedColumns(one).length > 0))
    others.set(list.entity, await hashed(await onBothSides((storeId) => listEntries(db, list, storeId))));
  const fingerprint = hash.digest('hex');
  if (previewed && previewed !== fingerprint) throw conflict('preview_is_stale');

  const codes = marksIn(products);
  const decideProducts = async (joining: Entry[]): Promise<Fate[]> =>
    joining.length === 0 ? [] : decide('product', { ...products, joining }, sent, codes);
  const combos = [...catalogues.joining.values()].filter(({ row }) => row.kind === 'combo');
  const comboIds = new Set(combos.map(({ row }) => row.id));
  // Combos come after the rest, since whether two hold the same depends on what their parts become.
  const parts = await decideProducts(products.joining.filter(({ id }) => !comboIds.has(id)));
  const items = pairsOf(parts, 'product');
  const decided = [parts, await decideProducts(combos.map((one) => entryOf('joining', one, items)))];
  for (const [entity, both] of others) decided.push(await decide(entity, both, sent, marksIn(both)));

  const [stray] = sent.values();
  if (stray) throw invalid(`${stray.path}.id`, 'unknown_choice');
  return { fates: decided.flat(), fingerprint, catalogues };
}

/** A unit has one barcode, so a match also removes one where each side has its own. */
function removedBarcodes({ entry, sameAs, lost_barcodes }: Fate): number {
  if (!sameAs) return lost_barcodes.length;
  const displaced = differing(entry, sameAs).flatMap(([{ field, value }]) =>
    field === 'barcode' ? String(value) : [],
  );
  return distinct([...lost_barcodes, ...displaced]).filter(
    (barcode) => !sameAs.marks.some(({ text }) => text === barcode),
  ).length;
}

export function countsOf({ fates }: Plan): Counts {
  const own = fates.filter(({ entry }) => entry.fit !== null);
  const apart = own.filter(({ sameAs }) => !sameAs);
  const count = (some: Fate[], ...entities: string[]): number =>
    some.filter(({ entity }) => entities.includes(entity)).length;
  return {
    matched_products: count(own, 'product') - count(apart, 'product'),
    added_products: count(apart, 'product'),
    matched_parties: count(own, 'agent', 'supplier') - count(apart, 'agent', 'supplier'),
    added_parties: count(apart, 'agent', 'supplier'),
    new_codes: apart.filter(({ new_code }) => new_code !== null).length,
    removed_barcodes: sumBy(own, removedBarcodes),
  };
}

export function presentPlan(plan: Plan): JoinPlan {
  const clashes = plan.fates.filter(({ candidates }) => candidates.length > 0);
  return {
    ...countsOf(plan),
    fingerprint: plan.fingerprint,
    clashes: clashes.map(({ entry, sameAs, ...fate }) => ({
      ...entry,
      ...fate,
      same_as: sameAs?.id ?? null,
    })),
  };
}
