import { foldText, uniqueKey } from '../../../../domain/text';
import { lookUp } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { invalid, invalidFields, type Problem, problem } from '../../../messages/refusals';
import type { StoredLine } from '../../../documents';
import { copyProduct, type Product, products } from '../../catalogue';
import type { Mismatch, TransferApproval } from './schema';

function selectIn({ db }: Context, store_id: number) {
  return db
    .selectFrom('products as p')
    .select(['p.id', 'p.kind', 'p.name', lookUp<string>('units', 'name', 'p.unit_id').as('unit')])
    .where('p.store_id', '=', store_id);
}

type Counted = Pick<Product, 'kind' | 'unit'>;

function countsAlike(product: Counted, other: Counted): boolean {
  return other.kind === product.kind && uniqueKey(other.unit) === uniqueKey(product.unit);
}

async function picked(context: Context, storeId: number, product: Product, id: number, field: string) {
  const other = await selectIn(context, storeId).where('p.id', '=', id).executeTakeFirst();
  if (!other) throw invalid(field, 'unknown_choice');
  if (!countsAlike(product, other))
    throw invalid(field, 'transfer_pick_differs', { other: other.name, unit: product.unit });
  return other.id;
}

async function sameItems(
  { db }: Context,
  lines: readonly StoredLine[],
  storeId: number,
): Promise<Map<number, number>> {
  const pairs = await db
    .selectFrom('products as p')
    .innerJoin('products as other', 'other.item_id', 'p.item_id')
    .select(['p.id', 'other.id as other_id'])
    .where(
      'p.id',
      'in',
      lines.map((line) => line.product_id),
    )
    .where('other.store_id', '=', storeId)
    .execute();
  return new Map(pairs.map(({ id, other_id }) => [id, other_id]));
}

/**
 * By the sender's product, the receiver's. Inside a business that is the same item. Between businesses it is the one
 * picked, or that of the same code, created there if it lacks one.
 */
export async function counterpartsOf(
  context: Context,
  lines: readonly StoredLine[],
  storeId: number,
  picks: TransferApproval['matches'] = [],
): Promise<Map<number, number>> {
  const stray = picks.findIndex((pick) => !lines.some((line) => line.product_id === pick.product_id));
  if (stray >= 0) throw invalid(`matches.${stray}.product_id`, 'unknown_choice');
  const counterparts = await sameItems(context, lines, storeId);
  const problems: Problem[] = [];
  const mismatches = new Map<number, Mismatch>();
  for (const { product_id, position } of lines) {
    if (counterparts.has(product_id)) continue;
    const product = await products.load(context, product_id);
    const index = picks.findIndex((pick) => pick.product_id === product_id);
    const pick = picks[index];
    if (pick) {
      const field = `matches.${index}.to_product_id`;
      counterparts.set(product_id, await picked(context, storeId, product, pick.to_product_id, field));
      continue;
    }
    const { code, name, unit } = product;
    const other = await selectIn(context, storeId).where('code_key', '=', uniqueKey(code)).executeTakeFirst();
    if (!other) counterparts.set(product_id, (await copyProduct(context, product, storeId)).id);
    else if (countsAlike(product, other) && foldText(other.name) === foldText(name))
      counterparts.set(product_id, other.id);
    else {
      const about = { code, product: name, other: other.name, unit: other.unit };
      problems.push(problem(`items.${position}.product_id`, 'transfer_mismatch', about));
      mismatches.set(product_id, { product_id, position, unit });
    }
  }
  if (problems.length > 0) throw invalidFields(problems).with({ mismatches: [...mismatches.values()] });
  return counterparts;
}
