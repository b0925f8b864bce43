import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { distinct, groupBy } from '../../../../domain/collections';
import { formatDay, today } from '../../../../domain/dates';
import { lookUp } from '../../../db/expressions';
import { insertAll, updateAll } from '../../../db/rows';
import type { Database, Row } from '../../../db/types';
import { type Author, recordChanges, trailOf, writeTrail } from '../../../http/audit';
import { storesBeside } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { planAhead, type Planned } from '../../../http/planning';
import { chosenStore, inScope, lockStore, lockStoreAsSystem, lockStoresOf } from '../../../http/scope';
import { inChunks } from '../../../http/siblings';
import { invalid, notFound, required } from '../../../messages/refusals';
import { matchesProduct } from '../products';
import { inOrder, type Step } from './outlook';
import { changeOf, planRepricing, reprice, type Repricing } from './repricing';
import type { PriceChangeRequest } from './schema';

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

type Chosen = Pick<Row<'products'>, 'id' | 'store_id' | 'name' | 'item_id' | 'has_own_price' | 'version'>;

/** A shared price changes once, in however many stores it was ticked. */
function oncePerPrice(products: readonly Chosen[]): Chosen[] {
  const inStoreOrder = products.toSorted((a, b) => a.store_id - b.store_id);
  const byPrice = groupBy(inStoreOrder, ({ id, item_id, has_own_price }) => (has_own_price ? -id : item_id));
  return [...byPrice.values()].flatMap((rows) => rows.slice(0, 1));
}

async function chosenBy(context: Context, { ids, filter, store_id }: PriceChangeRequest): Promise<Chosen[]> {
  const products = context.db
    .selectFrom('products as p')
    .select(['p.id', 'p.store_id', 'p.name', 'p.item_id', 'p.has_own_price', 'p.version']);
  if (!ids)
    return products
      .where('p.store_id', '=', chosenStore(context.actor, store_id))
      .where(matchesProduct(context, required('ids', filter)))
      .orderBy('p.id')
      .execute();
  const chosen = await products
    .where('p.id', 'in', ids)
    .where(inScope(context.actor, 'p.store_id', store_id))
    .execute();
  if (chosen.length < distinct(ids).length) throw notFound();
  return chosen;
}

interface Outcome {
  count: number;
  is_scheduled: boolean;
}

/** What is left to do in the transaction. */
interface Writing {
  rows: number;
  write(context: Context): Promise<Outcome>;
}

async function planChange(context: Context, input: PriceChangeRequest): Promise<Writing> {
  const { id: _, effective_date, ...terms } = proposalOf(input);
  const products = oncePerPrice(await chosenBy(context, input));
  let rows = products.length;
  const steps: ((writer: Context) => Promise<void>)[] = [];
  if (effective_date)
    await inChunks(products, async (chunk) => {
      const created_by = context.actor.id;
      const waiting = chunk.map(({ id, store_id }) => ({
        ...terms,
        product_id: id,
        store_id,
        effective_date,
        created_by,
      }));
      const raised = chunk.map(({ id, version }) => ({ id, version: version + 1 }));
      const trail = trailOf(
        context,
        chunk.map((product) => changeOf(product, {}, { effective_date })),
      );
      steps.push(async ({ db }) => {
        await insertAll(db, 'price_changes', waiting);
        await updateAll(db, 'products', ['id'], raised);
        await writeTrail(db, trail);
      });
    });
  else {
    const changes = products.map(({ id, item_id }) => ({ ...terms, product_id: id, item_id }));
    const repricing = await planRepricing(context, changes);
    rows = sumBy(repricing, (batch) => batch.products.length);
    steps.push((writer) => reprice(writer, repricing));
  }
  return {
    rows,
    async write(writer) {
      for (const step of steps) await step(writer);
      return { count: products.length, is_scheduled: effective_date !== null };
    },
  };
}

/** Ticked products are few, and may be of several businesses, so only a filter's are worked out ahead. */
export async function prepareChange(
  context: Context,
  input: PriceChangeRequest,
): Promise<Planned<Context, Writing>> {
  const plan = (from: Context): Promise<Writing> => planChange(from, input);
  return input.ids ? { current: plan } : planAhead(context, chosenStore(context.actor, input.store_id), plan);
}

export async function changePrices(
  context: Context,
  input: PriceChangeRequest,
  planned: Planned<Context, Writing>,
): Promise<Outcome> {
  // Again, since its day may have passed during the wait.
  proposalOf(input);
  await (input.ids ? lockStoresOf(context, 'products', input.ids) : lockStore(context, input.store_id));
  return (await planned.current(context)).write(context);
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
  await recordChanges(
    context,
    changes.map(({ effective_date, ...product }) => changeOf(product, { effective_date }, {})),
  );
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
    const isDue = sql<SqlBool>`store_id in ${storesBeside(store_id)} and effective_date <= ${day}`;
    const { reader } = database.seenBy?.({ storeIds: [store_id], isSelling: false }) ?? database;
    const planned = await planAhead<Author, Repricing>(
      { db: reader, actor: null },
      store_id,
      async (author) => {
        const due = await author.db
          .selectFrom('price_changes')
          .selectAll()
          .select(lookUp<number>('products', 'item_id', 'price_changes.product_id').as('item_id'))
          .where(isDue)
          .execute();
        return planRepricing(author, inOrder(due));
      },
    );
    await database.write(async (db) => {
      await lockStoreAsSystem(db, store_id);
      const author = { db, actor: null };
      const repricing = await planned.current(author);
      await db.deleteFrom('price_changes').where(isDue).execute();
      await reprice(author, repricing);
    });
  }
}
