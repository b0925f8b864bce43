import { renamedNamesakes } from '../../../../domain/namesakes';
import { codeColumns, nameColumns } from '../../../db/names';
import { upsertAll } from '../../../db/rows';
import { type Change, recordChanges } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { acrossStores, inChunks } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import type { Side, Sides } from '../../access';
import { derivedColumns } from '../parties';
import { updatePriceList } from '../price-rules';
import { barcodesOf, type ItemRow, loadItemRows } from '../products';
import { SHARED_LISTS } from '../sharing';
import { type Fate, firstStore, hasCompany, pairsOf, type Plan } from './plan';

// What must change while the two businesses are still apart. It may be every product, so it goes in batches.

interface Patch {
  code?: string;
  vat?: number;
  lostBarcodes?: readonly string[];
}

function patched({ row: { id, version: _version, ...row }, alt_units }: ItemRow, patch: Patch) {
  const { code = row.code, vat = row.vat, lostBarcodes = [] } = patch;
  const barcodes = barcodesOf({ ...row, alt_units });
  const left = barcodes.filter((barcode) => !lostBarcodes.includes(barcode));
  const barcode = left.find((one) => one === row.barcode) ?? null;
  const change: Change = {
    entity: 'product',
    id,
    storeId: row.store_id,
    label: row.name,
    action: 'changed',
    before: { code: row.code, vat: row.vat, barcode: barcodes },
    after: { code, vat, barcode: left },
  };
  return {
    change,
    row: { ...row, ...codeColumns(code), ...nameColumns(row.name, code, ...left), vat, barcode },
  };
}

async function patchProducts(
  context: Context,
  { stores }: Side,
  patches: (readonly [itemId: number, Patch])[],
): Promise<void> {
  const { db } = context;
  for (const store of stores)
    await inChunks(patches, async (chunk) => {
      const rows = await loadItemRows(
        db,
        store.id,
        chunk.map(([id]) => id),
      );
      const edits = chunk.map(([id, patch]) => patched(found(rows.get(id)), patch));
      await upsertAll(
        db,
        'products',
        ['item_id', 'store_id'],
        edits.map(({ row }) => row),
      );
      const lost = chunk.flatMap(([, patch]) => patch.lostBarcodes ?? []);
      if (lost.length > 0)
        await db
          .updateTable('product_units')
          .set({ barcode: null })
          .where('store_id', '=', store.id)
          .where('barcode', 'in', lost)
          .execute();
      await recordChanges(
        context,
        edits.map(({ change }) => change),
      );
    });
}

async function recodeParties(context: Context, { stores }: Side, fates: readonly Fate[]): Promise<void> {
  const { db } = context;
  await inChunks(fates, async (chunk) => {
    const codes = new Map(chunk.map(({ entry, new_code }) => [entry.shared_id, new_code ?? entry.code]));
    const all = await db
      .selectFrom('parties')
      .selectAll()
      .where('contact_id', 'in', [...codes.keys()])
      .execute();
    const edits = all.map((party) => ({ party, code: found(codes.get(party.contact_id)) }));
    for (const store of stores)
      await upsertAll(
        db,
        'parties',
        ['contact_id', 'store_id'],
        edits
          .filter(({ party }) => party.store_id === store.id)
          .map(({ party: { id: _id, version: _version, ...party }, code }) => ({
            ...party,
            ...derivedColumns({ ...party, code }),
            code_follows_name: 0 as const,
          })),
      );
    await recordChanges(
      context,
      edits.map(({ party, code }) => ({
        entity: party.kind,
        id: party.id,
        storeId: party.store_id,
        label: party.name,
        action: 'changed',
        before: { code: party.code },
        after: { code },
      })),
    );
  });
}

async function renamePriceLists(context: Context, { joining, kept }: Sides): Promise<void> {
  const listsOf = ({ business_id }: Side) =>
    context.db
      .selectFrom('price_lists')
      .select(['id', 'name'])
      .where('business_id', '=', business_id)
      .execute();
  for (const { id, name } of renamedNamesakes(await listsOf(joining), await listsOf(kept)))
    await updatePriceList(context, id, { name, store_id: firstStore(joining) });
}

/** The joining side's records that stay apart give up what a kept one has. */
export async function makeRoom(context: Context, sides: Sides, { fates }: Plan): Promise<void> {
  const { joining } = sides;
  await renamePriceLists(context, sides);
  const apart = fates.filter(
    (fate) => !fate.sameAs && (fate.new_code !== null || fate.lost_barcodes.length > 0),
  );
  const of = (...entities: string[]): Fate[] => apart.filter(({ entity }) => entities.includes(entity));
  await patchProducts(
    context,
    joining,
    of('product').map((fate) => [
      fate.entry.shared_id,
      { code: fate.new_code ?? undefined, lostBarcodes: fate.lost_barcodes },
    ]),
  );
  for (const kind of ['agent', 'supplier']) await recodeParties(context, joining, of(kind));
  for (const list of SHARED_LISTS)
    for (const { entry, new_code } of of(list.entity))
      await list.update(acrossStores(context), entry.id, { name: new_code ?? entry.name });
}

/** Households charge no VAT, so their products take the rates of the companies that join them. */
export async function adoptRates(context: Context, sides: Sides, { fates, catalogues }: Plan): Promise<void> {
  if (hasCompany(sides.kept) || !hasCompany(sides.joining)) return;
  const patches = [...pairsOf(fates, 'product')].flatMap(([id, keptId]) => {
    const { vat } = found(catalogues.joining.get(id));
    return vat === found(catalogues.kept.get(keptId)).vat ? [] : [[keptId, { vat }] as const];
  });
  await patchProducts(context, sides.kept, patches);
}
