import { ONE, type Unit } from '../../../../domain/quantity';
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

function unitsOf({ unit, container_id, alt_units }: Product): (Unit & { container_id: number | null })[] {
  return [{ name: unit, factor: ONE, container_id }, ...alt_units];
}

function packingText(product: Product): string {
  const packed = unitsOf(product).filter(({ container_id }) => container_id !== null);
  return JSON.stringify(packed, ['name', 'factor', 'container_id']);
}

/** A draft that was saved before its unit got a container must still count it. */
export async function followContainers(db: Db, before: Product, after: Product): Promise<void> {
  if (packingText(after) !== packingText(before)) await repackDrafts(db, after, unitsOf(after));
}
