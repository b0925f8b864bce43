import { sumBy } from '../../../../../domain/arithmetic';
import { LIMITS } from '../../../../../domain/limits';
import { ONE } from '../../../../../domain/quantity';
import { uniqueKey } from '../../../../../domain/text';
import type { Stock } from '../../../../../domain/valuation';
import { sentOr } from '../../../../db/names';
import { visibleBusinesses } from '../../../access';
import { baseUnitFault, kindChangeFault } from '../../../catalogue';
import { descriptionOf } from '../description';
import { note, type Note, type Notes, sharedNote } from '../../../../intake/notes';
import { inBatches } from '../../../../intake/pace';
import type { Job, Plan } from '../plan';
import { planPriceLists } from './price-lists';
import { reserveRecords } from '../reserving';
import type { Totals } from '../totals';
import { type Catalogue, type Known, loadCatalogue } from './catalogue';
import { categoryNames, costOf, includesVat, maxStockOf, vatOf, warrantyMonths } from './cells';
import { OTHER_RATE, type ProductRow } from './fields';
import { isUnitRow, type Item, itemOf } from './items';
import { gatherLots, tracksLots } from './lots';
import { matchProducts } from './matching';
import { attachUnit, checkNewCode, checkUnits, claimBarcodes, type Codes, resolveComponents } from './parts';
import { planOpenings, stockLeftOut } from './stock';
import { writeProducts } from './write';

async function itemsOf(
  rows: readonly ProductRow[],
  found: Map<number, Known>,
  catalogue: Catalogue,
  codes: Codes,
  notes: Notes,
): Promise<Item[]> {
  const items: Item[] = [];
  await inBatches(
    rows.filter((row) => !isUnitRow(row)),
    (batch) => {
      for (const row of batch) {
        const item = itemOf(row, found.get(row.row), notes);
        for (const code of [row.product_code, item.current?.code])
          if (code) codes.set(uniqueKey(code), { item, factor: ONE });
        checkNewCode(item, catalogue, notes);
        items.push(item);
      }
    },
  );
  await inBatches(rows.filter(isUnitRow), (batch) => {
    items.push(...batch.flatMap((row) => attachUnit(row, codes, catalogue, notes) ?? []));
  });
  return items;
}

async function checkItem(
  { context, store }: Job,
  { row, current, kind, unit, units }: Item,
  { problems }: Notes,
): Promise<void> {
  const fault = current && (await kindChangeFault(context.db, current, kind));
  if (fault) problems.push(note(row.row, fault, 'kind'));
  const unitFault =
    current &&
    (await baseUnitFault(
      context.db,
      { ...current, store_id: store.id, alt_units: current.units },
      { unit, alt_units: [...current.units, ...units] },
    ));
  if (unitFault) problems.push(note(row.row, unitFault.key, 'unit', unitFault.values));
  const [min, max] = [row.min_stock ?? current?.min_stock, sentOr(maxStockOf(row), current?.max_stock)];
  if (min != null && max != null && max < min) problems.push(note(row.row, 'max_below_min', 'max_stock'));
  if (row.vat === OTHER_RATE && vatOf(row) === undefined)
    problems.push(note(row.row, 'required', 'vat_other'));
  if (categoryNames(row).some((name = '') => name.length > LIMITS.name))
    problems.push(note(row.row, 'cell_too_long', 'category', { max: LIMITS.name }));
}

/** Among rows that have more, one with only a name is more likely a heading or a remark than a product. */
function remarkProblems(items: readonly Item[]): Note[] {
  const bare = items.filter(
    ({ row }) => (row.product_code ?? row.sale_price ?? row.stock_quantity) === undefined,
  );
  return bare.length === items.length
    ? []
    : bare.filter(({ current }) => !current).map(({ row }) => note(row.row, 'required', 'sale_price'));
}

function sharedWarnings({ store }: Job, items: readonly Item[]): Note[] {
  const rowsWhere = (test: (item: Item) => unknown): number[] => items.filter(test).map(({ row }) => row.row);
  return [
    ...sharedNote(
      rowsWhere(({ row, current }) => !current && row.sale_price === undefined),
      'rows_without',
      'sale_price',
    ),
    ...sharedNote(
      rowsWhere(({ row, current, kind }) => !current && kind === 'goods' && !row.unit),
      'rows_without',
      'unit',
    ),
    ...sharedNote(
      rowsWhere(({ row }) => row.warranty_period && !warrantyMonths(row.warranty_period)),
      'rows_unmatched',
      'warranty_period',
    ),
    ...sharedNote(
      rowsWhere(({ row }) => includesVat(row) === !store.prices_include_vat),
      'vat_basis_differs',
    ),
  ];
}

/** With the feature off, no screen would show why such goods cannot be sold. */
async function unseenLots({ context, store }: Job, items: readonly Item[]): Promise<Note[]> {
  const rows = items.flatMap(({ row }) => (tracksLots(row) ? row.row : []));
  if (rows.length === 0) return [];
  const business = (await visibleBusinesses(context)).find(({ id }) => id === store.business_id);
  return business?.features.includes('lots') ? [] : sharedNote(rows, 'lots_switched_off');
}

/** What is allowed only while a product has not been traded. */
function needsRest({ current, opening, kind, unit }: Item): boolean {
  return Boolean(opening) || kind !== current?.kind || uniqueKey(unit) !== uniqueKey(current.unit);
}

function totalsOf(stocks: readonly Stock[]): Totals {
  return {
    stock_quantity: sumBy(stocks, (stock) => stock.quantity),
    stock_value: sumBy(stocks, (stock) => stock.value),
  };
}

export async function planProducts(job: Job, read: readonly ProductRow[]): Promise<Plan> {
  const notes: Notes = { problems: [], warnings: [] };
  const rows = gatherLots(read, notes);
  const catalogue = await loadCatalogue(job.context.db, job.store.id);
  const codes: Codes = new Map();
  const { found, questions } = await matchProducts(job, rows, catalogue, notes);
  const items = await itemsOf(rows, found, catalogue, codes, notes);

  job.meter.begin('checking', items.length);
  await inBatches(
    items,
    async (batch) => {
      for (const item of batch) {
        await checkItem(job, item, notes);
        checkUnits(item, notes);
        resolveComponents(item, codes, catalogue, notes);
        claimBarcodes(item, codes, catalogue, notes);
        item.description = descriptionOf(item.row.row, [item.row.description, item.row.other_details], notes);
      }
    },
    job,
  );
  const stocks = await planOpenings(job, items, notes);
  const openings = items.flatMap(({ opening }) => opening ?? []);
  const updated = items.filter(({ current }) => current).length;

  const lists = await planPriceLists(job, rows, items, notes);

  const { needs } = lists;
  if (openings.length > 0)
    needs.push(['inventory-update', 'stock_quantity'], ['cost-list', 'stock_quantity']);
  const costed = items.find(({ row, current }) => (current ? costOf(row) !== undefined : costOf(row)))?.row;
  if (costed)
    needs.push(['cost-list', costOf(costed) === costed.cost_price ? 'cost_price' : 'purchase_price']);
  const isTaken = (code: string): boolean =>
    [codes, catalogue.byCode, catalogue.barcodeKeys].some((taken) => taken.has(uniqueKey(code)));
  return {
    problems: [...notes.problems, ...remarkProblems(items)],
    warnings: [...sharedWarnings(job, items), ...notes.warnings, ...(await unseenLots(job, items))],
    created: items.length - updated,
    updated,
    totals: totalsOf(stocks),
    left_out: stockLeftOut(items, rows.filter(isUnitRow)),
    near_matches: questions,
    opening: { count: openings.length, ...totalsOf(openings) },
    needs,
    price_lists: lists.price_lists,
    reserve: ({ db }) =>
      reserveRecords(
        db,
        'products',
        items.flatMap((item) => (needsRest(item) && item.current?.id) || []),
      ),
    async write(locked) {
      await writeProducts(locked, items, isTaken);
      await lists.write(locked);
    },
  };
}
