import type { Author } from '../../../http/audit';
import { defineEvent } from '../../../http/modules';
import { followContainers } from './containers';
import type { Product } from './schema';
import { followUnits } from './unit-changes';
import type { IdOfUnit } from './unit-names';
import { products } from './view';

export interface RateChange {
  product_id: number;
  former: number;
}

/** Products whose VAT rate has just changed. */
export const ratesChanged = defineEvent<readonly RateChange[]>();

/** Brings a store's drafts, assigned prices and audit trail up to products that were just saved in it. */
export async function followSaves(
  author: Author,
  saves: readonly { before?: Product; after: Product }[],
  idOfUnit: IdOfUnit,
): Promise<void> {
  await ratesChanged.tell(
    author,
    saves.flatMap(({ before, after }) =>
      before && before.vat !== after.vat ? { product_id: before.id, former: before.vat } : [],
    ),
  );
  for (const { before, after } of saves) {
    if (!before) continue;
    await followUnits(author.db, before, after, idOfUnit);
    await followContainers(author.db, before, after);
  }
  await products.savedAll(author, saves);
}
