import { sql } from 'kysely';
import { byId, distinct, groupBy } from '../../../../domain/collections';
import { foldText, sortKey, uniqueKey } from '../../../../domain/text';
import { chunked } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';
import { found, invalid } from '../../../messages/refusals';
import { loadUnits } from '../../catalogue';
import type { RatedLine } from './amounts';
import type { InvoiceLine } from './invoice';
import type { Choice, InvoiceUpload } from './schema';

/** A store and the seller of an invoice. */
export interface Dealing {
  store_id: number;
  seller_tax_code: string;
}

interface Clue extends Choice {
  found_by: 'choice' | 'memory' | 'code' | 'name';
}

export interface MatchedLine extends RatedLine {
  is_goods: boolean;
  match: (Clue & { unit: string | null; units: string[]; tracks_lots: boolean }) | null;
}

/** With the name, since some sellers give one code to many things. */
function keyOf({ code, name, unit }: InvoiceLine): string {
  return uniqueKey([code, name, unit].join('\n'));
}

function goodsOf(db: Db, storeId: number) {
  return db
    .selectFrom('products as p')
    .where((eb) => eb.and({ 'p.store_id': storeId, 'p.kind': 'goods', 'p.status': 1 }));
}

/** What was chosen for this seller's lines in any store of the business. The store's own choices win. */
async function loadRemembered(db: Db, { store_id, seller_tax_code }: Dealing): Promise<Map<string, Choice>> {
  const rows = await goodsOf(db, store_id)
    .innerJoin('products as chosen', 'chosen.item_id', 'p.item_id')
    .innerJoin('bill_matches as m', 'm.product_id', 'chosen.id')
    .select(['m.line_key', 'm.unit', 'p.id as product_id'])
    .where('m.store_id', 'in', storesBeside(store_id))
    .where('m.seller_tax_code', '=', seller_tax_code)
    .orderBy(sql`m.store_id = ${store_id}`)
    .orderBy('m.store_id')
    .execute();
  return new Map(rows.map(({ line_key, ...choice }) => [line_key, choice]));
}

/** Finds a line's product by its code, barcode or name. A line that could be two products is neither. */
async function loadFinder(
  db: Db,
  storeId: number,
  lines: readonly InvoiceLine[],
): Promise<(line: InvoiceLine) => Clue | undefined> {
  const codes = lines.map((line) => line.code);
  const goods = goodsOf(db, storeId);
  const having = (column: 'p.code_key' | 'p.barcode' | 'p.name_sort', keys: string[]) =>
    goods.select(['p.id', `${column} as key`]).where(column, 'in', keys);
  const [byCode, byBarcode, byName] = (
    await Promise.all([
      having('p.code_key', codes.map(uniqueKey)).execute(),
      having('p.barcode', codes)
        .union(
          goods
            .innerJoin('product_units as u', 'u.product_id', 'p.id')
            .select(['p.id', 'u.barcode as key'])
            .where('u.barcode', 'in', codes),
        )
        .execute(),
      having(
        'p.name_sort',
        lines.map((line) => sortKey(line.name)),
      ).execute(),
    ])
  ).map((rows) => groupBy(rows, (row) => row.key));

  return ({ code, name }) => {
    const [coded] = byCode?.get(uniqueKey(code)) ?? byBarcode?.get(code) ?? [];
    const named = byName?.get(sortKey(name)) ?? [];
    if (coded) {
      const isAgreed = named.length === 0 || named.some(({ id }) => id === coded.id);
      return isAgreed ? { product_id: coded.id, found_by: 'code' } : undefined;
    }
    return named[0] && named.length === 1 ? { product_id: named[0].id, found_by: 'name' } : undefined;
  };
}

/** Invoices often write THUNG for Thùng, but Lô is not Lọ. No unit is guessed, since it would misstate the stock. */
function unitAmong(units: readonly string[], name: string): string | null {
  const isWrittenAs = (full: string, bare: string): boolean =>
    [foldText(full), uniqueKey(full)].includes(uniqueKey(bare));
  const alike = units.filter((unit) => !name || isWrittenAs(unit, name) || isWrittenAs(name, unit));
  return alike.find((unit) => alike.length === 1 || uniqueKey(unit) === uniqueKey(name)) ?? null;
}

export async function matchLines(
  db: Db,
  dealing: Dealing,
  lines: readonly RatedLine[],
  choices: InvoiceUpload['matches'],
): Promise<MatchedLine[]> {
  const remembered = await loadRemembered(db, dealing);
  const find = await loadFinder(db, dealing.store_id, lines);
  // A choice also holds for the same goods on another line, as in another lot or for free.
  const chosen = new Map(
    lines.flatMap((line) => {
      const choice = choices?.[line.number];
      return choice ? [[keyOf(line), choice] as const] : [];
    }),
  );
  const isGoods = (line: InvoiceLine): boolean => line.quantity > 0 && choices?.[line.number] !== null;
  const clues = lines.map((line): Clue | undefined => {
    if (!isGoods(line)) return undefined;
    const choice = choices?.[line.number] ?? chosen.get(keyOf(line));
    if (choice) return { ...choice, found_by: 'choice' };
    const memory = remembered.get(keyOf(line));
    return memory ? { ...memory, found_by: 'memory' } : find(line);
  });
  const ids = distinct(clues.flatMap((clue) => clue?.product_id ?? []));
  const products = byId(
    await goodsOf(db, dealing.store_id)
      .select(['p.id', 'p.tracks_lots'])
      .where('p.id', 'in', [0, ...ids])
      .execute(),
  );
  const unitsOf = await loadUnits(db, [...products.keys()]);

  return lines.map((line, index) => {
    const clue = clues[index];
    if (!clue) return { ...line, is_goods: isGoods(line), match: null };
    const product = products.get(clue.product_id);
    if (!product) throw invalid(`matches.${line.number}.product_id`, 'unknown_choice');
    const { unit: base, alt_units } = found(unitsOf.get(product.id));
    const units = [base, ...alt_units.map(({ name }) => name)];
    const unit = unitAmong(units, clue.unit ?? line.unit);
    return {
      ...line,
      is_goods: true,
      match: { ...clue, unit, units, tracks_lots: product.tracks_lots === 1 },
    };
  });
}

export async function rememberChoices(
  db: Db,
  dealing: Dealing,
  lines: readonly MatchedLine[],
): Promise<void> {
  const choices = new Map(
    lines.flatMap(({ match, ...line }) =>
      match?.found_by === 'choice' && match.unit
        ? [[keyOf(line), { product_id: match.product_id, unit: match.unit }] as const]
        : [],
    ),
  );
  for (const rows of chunked([...choices].map(([line_key, choice]) => ({ ...dealing, line_key, ...choice }))))
    await db
      .insertInto('bill_matches')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['store_id', 'seller_tax_code', 'line_key']).doUpdateSet((eb) => ({
          product_id: eb.ref('excluded.product_id'),
          unit: eb.ref('excluded.unit'),
        })),
      )
      .execute();
}
