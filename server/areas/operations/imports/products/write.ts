import { LIMITS } from '../../../../../domain/limits';
import { DETAIL_NAMES, perDetail } from '../../../../../domain/products';
import { pricePerUnit } from '../../../../../domain/quantity';
import { uniqueKey } from '../../../../../domain/text';
import { activityAs } from '../../../../../domain/tax-rules';
import { pick } from '../../../../http/audit';
import { found } from '../../../../messages/refusals';
import {
  brands,
  categories,
  type CompleteProduct,
  loadProducts,
  nextProductCode,
  type Product,
  saveProducts,
  units,
  updateProduct,
  warrantyPeriods,
} from '../../../catalogue';
import { postOpeningStock } from '../../../warehouse';
import { inBatches } from '../../../../intake/pace';
import { given, type IdOfName, type Job, listIds, type WritingJob } from '../plan';
import { changesOf, differs } from '../undoing/journal';
import { categoryNames, costOf, maxStockOf, vatOf, warrantyMonths } from './cells';
import type { ProductRow } from './fields';
import type { Item } from './items';
import { tracksLots } from './lots';
import { editable } from './revert';

const BLANK = {
  ...perDetail({ text: null, note: null, money: null, quantity: null }),
  category_id: null,
  sub_cate_id: null,
  brand_id: null,
  quarranty_id: null,
  price: 0,
  is_company: 0,
  status: 1,
} as const;

async function listEntriesOf(row: ProductRow, idOf: IdOfName) {
  const [top, sub] = categoryNames(row);
  const category_id = top === undefined ? undefined : await idOf(categories, top);
  const { brand, warranty_period = '' } = row;
  const months = warrantyMonths(warranty_period);
  return {
    category_id,
    sub_cate_id:
      top === undefined
        ? undefined
        : sub === undefined
          ? null
          : await idOf(categories, sub, { parent_id: category_id }),
    brand_id: brand === undefined ? undefined : await idOf(brands, brand),
    quarranty_id: months && (await idOf(warrantyPeriods, warranty_period, { months })),
  };
}

function altUnitsOf(item: Item, stored: Product['alt_units'] = []): CompleteProduct['alt_units'] {
  const byName = new Map<string, CompleteProduct['alt_units'][number]>(
    stored.map((unit) => [uniqueKey(unit.name), unit]),
  );
  for (const unit of item.units) {
    const { name, factor } = unit;
    byName.set(uniqueKey(name), { ...byName.get(uniqueKey(name)), ...given(unit), name, factor });
  }
  return [...byName.values()];
}

async function draftOf(
  job: Job,
  item: Item,
  code: string,
  idOf: IdOfName,
  before?: Product,
): Promise<CompleteProduct> {
  const { row, kind, name, unit, opening } = item;
  const averageCost = opening ? Math.min(pricePerUnit(opening.value, opening.quantity), LIMITS.money - 1) : 0;
  const cost = costOf(row);
  const components = item.components?.map(({ product, quantity }) => ({
    product_id: found(product.id),
    quantity,
  }));
  return {
    ...(before ?? { ...BLANK, vat: job.vat, cost_price: averageCost }),
    ...given({
      ...(await listEntriesOf(row, idOf)),
      ...pick(row, DETAIL_NAMES),
      barcode: item.barcode,
      description: item.description,
      price: row.sale_price,
      // A combo's cost is that of its components.
      cost_price: kind === 'combo' || cost === undefined ? undefined : Math.round(cost),
      vat: vatOf(row),
      tax_activity: row.tax_activity ?? (before && activityAs(before, kind)),
      max_stock: maxStockOf(row),
      status: row.status,
      tracks_lots: tracksLots(row),
      sale_unit: row.sale_unit,
      purchase_unit: row.purchase_unit,
    }),
    store_id: job.store.id,
    kind,
    code,
    name,
    unit,
    alt_units: altUnitsOf(item, before?.alt_units),
    components: kind === 'combo' ? (components ?? before?.components ?? []) : [],
  };
}

export async function writeProducts(
  job: WritingJob,
  items: readonly Item[],
  isTaken: (code: string) => boolean,
): Promise<void> {
  const { context, store, date, meter, journal } = job;
  const idOf = listIds(job);
  const opened = items.filter(({ opening }) => opening);
  meter.begin('writing', items.length + opened.length);

  async function save(batch: Item[]): Promise<void> {
    const storedIds = batch.flatMap(({ current }) => current?.id ?? []);
    const stored = await loadProducts(context, storedIds);
    const saves = [];
    for (const item of batch) {
      const { product_code } = item.row;
      let before = stored.get(item.current?.id ?? 0);
      if (before && product_code && uniqueKey(product_code) !== uniqueKey(before.code))
        before = await updateProduct(context, before.id, { code: product_code });
      const code =
        before?.code ??
        product_code ??
        (await nextProductCode(context.db, store.id, async (next) => isTaken(next)));
      saves.push({ item, before, draft: await draftOf(job, item, code, idOf, before) });
    }
    // What a row leaves as it is costs no write, and can be sold meanwhile.
    const differing = saves.filter(
      ({ before, draft }) =>
        !before || differs(editable(before), editable({ ...before, ...draft } as Product)),
    );
    const ids = await saveProducts(context, differing, (unit) => idOf(units, unit));
    for (const [index, { item }] of differing.entries()) item.id = ids[index];
    const saved = await loadProducts(context, storedIds);
    const traces = [];
    for (const [index, item] of batch.entries()) {
      const id = found(item.id);
      const before = stored.get(id);
      traces.push({
        id,
        changes: before && changesOf(editable(before), editable(found(saved.get(id)))),
        isOpened: item.opening !== undefined,
        madeCode: item.row.product_code ? undefined : saves[index]?.draft.code,
      });
    }
    await journal.saved('product', traces);
  }
  // A combo needs the ids of its components.
  await inBatches(
    items.filter(({ kind }) => kind !== 'combo'),
    save,
    { meter },
  );
  await inBatches(
    items.filter(({ kind }) => kind === 'combo'),
    save,
    { meter },
  );

  await inBatches(
    opened,
    async (batch) => {
      const openings = batch.map(({ id, name, unit, opening, row }) => ({
        lots: row.lots,
        product_id: found(id),
        name,
        unit,
        ...found(opening),
      }));
      const document = await postOpeningStock(context, { store_id: store.id, date }, openings);
      await journal.saved('document', [{ id: document.id }]);
    },
    { meter, size: LIMITS.lines / 2 },
  );
}
