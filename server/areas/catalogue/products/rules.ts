import { byId } from '../../../../domain/collections';
import { uniqueKey } from '../../../../domain/text';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { checkReference } from '../../../http/scope';
import { invalid, type Problem, problem, refuseAny } from '../../../messages/refusals';
import { scanProblems } from './codes';
import type { Product, ProductCreate } from './schema';
import { baseUnitFault } from './unit-changes';
import { allUnits, PREFERRED_UNITS, unitNamed } from './unit-names';
import { kindChangeFault } from './usage';

/** A product as it would be after a save. */
export type ProductDraft = ProductCreate &
  Required<Pick<ProductCreate, 'kind' | 'alt_units' | 'components' | 'store_id'>> & {
    id?: number;
    code_unit?: string | null;
  };

function isRepeat<Key>(seen: Set<Key>, key: Key): boolean {
  return seen.size === seen.add(key).size;
}

function unitProblems({ unit, alt_units }: ProductDraft): Problem[] {
  const seen = new Set([uniqueKey(unit)]);
  return alt_units.flatMap(({ name }, index) =>
    isRepeat(seen, uniqueKey(name)) ? [problem(`alt_units.${index}.name`, 'listed_twice')] : [],
  );
}

function preferredUnitProblems(draft: ProductDraft): Problem[] {
  return PREFERRED_UNITS.flatMap((field) => {
    const unit = draft[field];
    return unit && !unitNamed(allUnits(draft), unit)
      ? problem(field, 'unknown_unit', { product: draft.name, unit })
      : [];
  });
}

async function componentProblems(
  db: Db,
  { id, store_id, kind, components }: ProductDraft,
): Promise<Problem[]> {
  if (kind !== 'combo')
    return components.length > 0 ? [problem('components', 'only_combos_have_components')] : [];
  if (components.length === 0) return [problem('components', 'min_items', { min: 1 })];
  const parts = byId(
    await db
      .selectFrom('products')
      .select(['id', 'kind'])
      .where('store_id', '=', store_id)
      .where(
        'id',
        'in',
        components.map((part) => part.product_id),
      )
      .execute(),
  );
  const seen = new Set<number>();
  return components.flatMap(({ product_id }, index) => {
    const field = `components.${index}.product_id`;
    const part = parts.get(product_id);
    if (!part) return [problem(field, 'unknown_choice')];
    if (part.kind === 'combo' || part.id === id) return [problem(field, 'combos_do_not_nest')];
    return isRepeat(seen, product_id) ? [problem(field, 'listed_twice')] : [];
  });
}

async function categoryProblems(
  db: Db,
  { store_id, category_id, sub_cate_id }: ProductDraft,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [field, id, parentId] of [
    ['category_id', category_id, null],
    ['sub_cate_id', sub_cate_id, category_id ?? 0],
  ] as const) {
    if (id == null) continue;
    const category = await db
      .selectFrom('categories')
      .select('parent_id')
      .where((eb) => eb.and({ id, store_id }))
      .executeTakeFirst();
    if (category?.parent_id !== parentId) problems.push(problem(field, 'unknown_choice'));
  }
  return problems;
}

export async function checkProduct(context: Context, draft: ProductDraft, current?: Product): Promise<void> {
  const { db } = context;
  const { min_stock, max_stock } = draft;
  const kindFault = current && (await kindChangeFault(db, current, draft.kind));
  if (kindFault) throw invalid('kind', kindFault);
  await checkReference(context, 'brands', draft.store_id, 'brand_id', draft.brand_id);
  await checkReference(context, 'warranty_periods', draft.store_id, 'quarranty_id', draft.quarranty_id);
  await checkReference(context, 'containers', draft.store_id, 'container_id', draft.container_id);
  for (const [index, { container_id }] of draft.alt_units.entries())
    await checkReference(
      context,
      'containers',
      draft.store_id,
      `alt_units.${index}.container_id`,
      container_id,
    );
  const unitFault = current && (await baseUnitFault(db, current, draft));
  refuseAny([
    ...(unitFault ? [{ field: 'unit', message: unitFault }] : []),
    ...(await scanProblems(db, draft, current)),
    ...(min_stock != null && max_stock != null && max_stock < min_stock
      ? [problem('max_stock', 'max_below_min')]
      : []),
    ...unitProblems(draft),
    ...preferredUnitProblems(draft),
    ...(await componentProblems(db, draft)),
    ...(await categoryProblems(db, draft)),
  ]);
}
