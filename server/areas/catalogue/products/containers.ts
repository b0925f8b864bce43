import type { Db } from '../../../db/types';
import { repackDrafts } from './drafts';
import type { ProductDraft } from './rules';
import type { Product } from './schema';
import { renamedUnits, unitNamed } from './unit-names';

/** A unit that is sent without its container keeps it, under a new name too. */
export function withKeptContainers<Draft extends ProductDraft>(draft: Draft, before: Product): Draft {
  const renamings = renamedUnits(before, draft);
  const alt_units = draft.alt_units.map((unit) => {
    const former = unitNamed(
      before.alt_units,
      renamings.find(({ to }) => to === unit.name)?.from ?? unit.name,
    );
    return unit.container_id === undefined ? { ...unit, container_id: former?.container_id } : unit;
  });
  return { ...draft, alt_units };
}

function packedUnits({ unit, container_id, alt_units }: Product): { name: string; container_id: number }[] {
  return [{ name: unit, container_id }, ...alt_units].flatMap(({ name, container_id: id }) =>
    id === null ? [] : { name, container_id: id },
  );
}

/** A draft that was saved before its unit got a container must still count it. */
export async function followContainers(db: Db, before: Product, after: Product): Promise<void> {
  const packed = packedUnits(after);
  if (JSON.stringify(packed) !== JSON.stringify(packedUnits(before))) await repackDrafts(db, after, packed);
}
