import { distinct, groupBy } from '../../../../domain/collections';
import { formatDay, today } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { afterChange, type Priced, type PriceTerms } from '../../../../domain/price-changes';
import { lookUp } from '../../../db/expressions';
import { insertAll } from '../../../db/rows';
import type { Database, Row } from '../../../db/types';
import { type Author, type Facts, recordChange } from '../../../http/audit';
import { storesBeside } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { inScope, lockStore, lockStoreAsSystem, lockStoresOf } from '../../../http/scope';
import { acrossStores, inChunks, siblingsOf } from '../../../http/siblings';
import { invalid, notFound, required } from '../../../messages/refusals';
import {
  loadProducts,
  matchesProduct,
  type ProductEdit,
  type RateChange,
  ratesChanged,
  shareProducts,
} from '../products';
import { inOrder, type Step } from './outlook';
import type { PriceChangeRequest } from './schema';

type Change = PriceTerms & { product_id: number; store_id: number };

/** Refuses a change that is unclear or dated in the past. */
export function proposalOf(
  input: Pick<PriceChangeRequest, 'price' | 'percent' | 'round_to' | 'vat' | 'date'>,
): Step {
  const { price = null, percent = null, vat = null, round_to = 1, date } = input;
  if ((price ?? percent ?? vat) === null || (price !== null && percent !== null))
    throw invalid('price', 'price_or_vat');
  if (date && date < today()) throw invalid('date', 'date_in_past', { date: formatDay(today()) });
  return {
    id: null,
    effective_date: date && date > today() ? date : null,
    price,
    vat,
    round_to,
    basis_points: percent === null ? null : Math.round(percent * 100),
  };
}

async function logChange(
  author: Author,
  product: Pick<Row<'products'>, 'id' | 'store_id' | 'name'>,
  before: Facts,
  after: Facts,
): Promise<void> {
  await recordChange(author, {
    entity: 'product',
    id: product.id,
    storeId: product.store_id,
    label: product.name,
    action: 'changed',
    before,
    after,
  });
}

function priceFacts({ price, vat, alt_units }: Priced<{ name: string; price: number | null }>): Facts {
  return { price, vat, alt_units: alt_units.map((unit) => `${unit.name}: ${formatMoney(unit.price ?? 0)}`) };
}

/** Gives the product's rate before and after. */
async function applyOne(author: Author, change: Change): Promise<{ former: number; present: number }> {
  const { db } = author;
  const { product_id } = change;
  const product = await db
    .selectFrom('products')
    .select(['id', 'store_id', 'name', 'price', 'vat'])
    .where('id', '=', product_id)
    .executeTakeFirstOrThrow();
  const alt_units =
    change.basis_points === null
      ? []
      : await db
          .selectFrom('product_units')
          .select(['unit_id', 'price', lookUp<string>('units', 'name', 'product_units.unit_id').as('name')])
          .where('product_id', '=', product_id)
          .where('price', 'is not', null)
          .orderBy('factor')
          .execute();
  const before = { ...product, alt_units };
  const after = afterChange(before, change);

  await db
    .updateTable('products')
    .set({ price: after.price, vat: after.vat })
    .where('id', '=', product_id)
    .execute();
  for (const { unit_id, price } of after.alt_units)
    await db
      .updateTable('product_units')
      .set({ price })
      .where((eb) => eb.and({ product_id, unit_id }))
      .execute();
  await logChange(author, product, priceFacts(before), priceFacts(after));
  return { former: before.vat, present: after.vat };
}

/** Drafts hear of the new rates once, however many products they hold and however many changes each product had. */
async function applyInStore(author: Author, storeId: number, changes: readonly Change[]): Promise<void> {
  const edits: ProductEdit[] = [];
  if ((await siblingsOf(author.db, storeId)).length > 1)
    await inChunks(distinct(changes.map(({ product_id }) => product_id)), async (ids) => {
      for (const before of (await loadProducts(acrossStores(author), ids)).values())
        edits.push({ item_id: before.item_id, before });
    });
  const rates = new Map<number, RateChange & { present: number }>();
  for (const change of changes) {
    const { product_id } = change;
    const { former, present } = await applyOne(author, change);
    rates.set(product_id, { product_id, former: rates.get(product_id)?.former ?? former, present });
  }
  const changed = [...rates.values()].filter(({ former, present }) => former !== present);
  if (changed.length > 0) await ratesChanged.tell(author, changed);
  await shareProducts(author, storeId, edits);
}

/** In order, since a change in one store may build on one that another has just shared. */
async function apply(author: Author, changes: readonly Change[]): Promise<void> {
  let start = 0;
  for (const [index, { store_id }] of changes.entries()) {
    if (changes[index + 1]?.store_id === store_id) continue;
    await applyInStore(author, store_id, changes.slice(start, index + 1));
    start = index + 1;
  }
}

type Chosen = Pick<Row<'products'>, 'id' | 'store_id' | 'name' | 'item_id' | 'has_own_price'>;

/** A shared price changes once, in however many stores it was ticked. */
function oncePerPrice(products: readonly Chosen[]): Chosen[] {
  const inStoreOrder = products.toSorted((a, b) => a.store_id - b.store_id);
  const byPrice = groupBy(inStoreOrder, ({ id, item_id, has_own_price }) => (has_own_price ? -id : item_id));
  return [...byPrice.values()].flatMap((rows) => rows.slice(0, 1));
}

async function lockChosen(
  context: Context,
  { ids, filter, store_id }: PriceChangeRequest,
): Promise<Chosen[]> {
  const products = context.db
    .selectFrom('products as p')
    .select(['p.id', 'p.store_id', 'p.name', 'p.item_id', 'p.has_own_price']);
  if (!ids) {
    const store = await lockStore(context, store_id);
    return products
      .where('p.store_id', '=', store.id)
      .where(matchesProduct(context, required('ids', filter)))
      .execute();
  }
  await lockStoresOf(context, 'products', ids);
  const chosen = await products
    .where('p.id', 'in', ids)
    .where(inScope(context.actor, 'p.store_id', store_id))
    .execute();
  if (chosen.length < distinct(ids).length) throw notFound();
  return chosen;
}

export async function changePrices(
  context: Context,
  input: PriceChangeRequest,
): Promise<{ count: number; is_scheduled: boolean }> {
  const { id: _, effective_date, ...terms } = proposalOf(input);
  const products = oncePerPrice(await lockChosen(context, input));
  const changes = products.map(({ id, store_id }) => ({ ...terms, product_id: id, store_id }));

  if (effective_date) {
    const waiting = changes.map((change) => ({ ...change, effective_date, created_by: context.actor.id }));
    await insertAll(context.db, 'price_changes', waiting);
    for (const product of products) await logChange(context, product, {}, { effective_date });
  } else {
    await apply(context, changes);
  }
  return { count: changes.length, is_scheduled: effective_date !== null };
}

/** All or none. */
export async function withdrawChanges(context: Context, ids: number[]): Promise<void> {
  const { db, actor } = context;
  await lockStoresOf(context, 'price_changes', ids);
  const changes = await db
    .selectFrom('price_changes as c')
    .innerJoin('products as p', 'p.id', 'c.product_id')
    .select(['p.id', 'p.store_id', 'p.name', 'c.effective_date'])
    .where('c.id', 'in', ids)
    .where(inScope(actor, 'c.store_id'))
    .execute();
  if (changes.length < distinct(ids).length) throw notFound();
  for (const { effective_date, ...product } of changes)
    await logChange(context, product, { effective_date }, {});
  await db.deleteFrom('price_changes').where('id', 'in', ids).execute();
}

/** Applies, in order, the changes whose day has come. */
export async function applyDueChanges(database: Database): Promise<void> {
  const day = today();
  const stores = await database.reader
    .selectFrom('price_changes')
    .select('store_id')
    .distinct()
    .where('effective_date', '<=', day)
    .execute();
  for (const { store_id } of stores) {
    await database.write(async (db) => {
      await lockStoreAsSystem(db, store_id);
      const due = await db
        .deleteFrom('price_changes')
        .where('store_id', 'in', storesBeside(store_id))
        .where('effective_date', '<=', day)
        .returningAll()
        .execute();
      await apply({ db, actor: null }, inOrder(due));
    });
  }
}
