import type { ProductKind } from '../../../domain/documents';
import type { Db } from '../../db/types';
import type { MessageKey } from '../../messages/locales/types';
import type { Product } from './schema';

/** Whether a document holds the product, by itself or in a combo. */
export async function isOnDocument(
  db: Db,
  productId: number,
  { postedOnly }: { postedOnly: boolean },
): Promise<boolean> {
  const lines = db
    .selectFrom('document_lines as l')
    .innerJoin('documents as d', 'd.id', 'l.document_id')
    .select('l.id')
    .$if(postedOnly, (query) => query.where('d.status', '!=', 'draft'))
    .limit(1);
  const line =
    (await lines.where('l.product_id', '=', productId).executeTakeFirst()) ??
    (await lines
      .innerJoin('line_components as c', 'c.line_id', 'l.id')
      .where('c.product_id', '=', productId)
      .executeTakeFirst());
  // Goods that arrived by transfer are on the sender's lines, and only in this store's ledger.
  const trace =
    line ??
    (await db
      .selectFrom('stock_entries')
      .select('id')
      .where('product_id', '=', productId)
      .limit(1)
      .executeTakeFirst());
  return trace !== undefined;
}

export async function comboHolding(db: Db, productId: number): Promise<string | undefined> {
  const combo = await db
    .selectFrom('combo_components as c')
    .innerJoin('products as p', 'p.id', 'c.combo_id')
    .select('p.name')
    .where('c.product_id', '=', productId)
    .limit(1)
    .executeTakeFirst();
  return combo?.name;
}

/** Why a product cannot become another kind, if it cannot. */
export async function kindChangeFault(
  db: Db,
  current: Pick<Product, 'id' | 'kind'>,
  kind: ProductKind,
): Promise<MessageKey | undefined> {
  if (kind === current.kind) return undefined;
  if (await isOnDocument(db, current.id, { postedOnly: true })) return 'kind_is_fixed';
  return kind === 'combo' && (await comboHolding(db, current.id)) ? 'combos_do_not_nest' : undefined;
}
