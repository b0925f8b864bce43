import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { formatMilli, type Milli, splitIntoUnits, type Unit } from '../../../../domain/quantity';
import { measure, type Micro, progressOf, restOf, type Sale } from '../../../../domain/returns';
import { returnedPart } from '../../../../domain/valuation';
import { filterBy, lookUp } from '../../../db/expressions';
import { chunked } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { goodsOf, loadLinesOf, type StoredLine } from '../../../documents';
import { loadAltUnits } from '../../catalogue';

export type CarriedLine = StoredLine & Sale;
export type Share = { product_id: number; quantity: Milli };

/** A closed trip goes by the returns that stood just before its own. */
export interface Closed {
  at: string;
  return_ids: number[];
}

/** The lines of orders, each with what has come back of it and so needs no carrying. */
export async function carriedLines(db: Db, orderIds: number[], closed?: Closed): Promise<CarriedLine[]> {
  if (orderIds.length === 0) return [];
  const returns = await db
    .selectFrom('documents as r')
    .innerJoin('document_lines as l', 'l.document_id', 'r.id')
    .select(['r.id', 'l.source_line_id', 'l.quantity', 'l.factor'])
    .where('r.corrected_order_id', 'in', orderIds)
    .where('r.kind', '=', 'return')
    .where(
      closed
        ? sql<boolean>`(r.approved_at < ${closed.at} and (r.cancelled_at is null or r.cancelled_at > ${closed.at}))`
        : filterBy('r.status', 'approved'),
    )
    .execute();
  const others = returns.filter(({ id }) => !closed?.return_ids.includes(id));
  const returnsOf = groupBy(others, (line) => line.source_line_id);
  return (await loadLinesOf(db, orderIds)).map((line) => ({
    ...line,
    returned: Math.min(sumBy(returnsOf.get(line.id) ?? [], measure), measure(line)),
    exchanged: 0,
  }));
}

/** The goods in a part of a line, or in all that is left of it. A combo gives its components. */
export function goodsIn(line: CarriedLine, part: Micro = restOf(line)): Share[] {
  const progress = progressOf(line, part);
  return goodsOf(line).map((goods) => ({ ...goods, quantity: returnedPart(goods.quantity, progress) }));
}

export function totalsByProduct(shares: readonly Share[]): Map<number, Milli> {
  const groups = [...groupBy(shares, (share) => share.product_id)];
  return new Map(groups.map(([id, own]) => [id, sumBy(own, (share) => share.quantity)]));
}

export interface NamedGoods extends Share {
  product_code: string;
  name: string;
  unit: string;
  alt_units: Unit[];
}

/** One row for each product, by name. */
export async function summedGoods(db: Db, shares: readonly Share[]): Promise<NamedGoods[]> {
  const totals = totalsByProduct(shares.filter(({ quantity }) => quantity > 0));
  const rows = [];
  for (const ids of chunked([...totals.keys()])) {
    const altUnits = await loadAltUnits(db, ids);
    const products = await db
      .selectFrom('products as p')
      .select(['p.id as product_id', 'p.code as product_code', 'p.name', 'p.name_sort'])
      .select(lookUp<string>('units', 'name', 'p.unit_id').as('unit'))
      .where('p.id', 'in', ids)
      .execute();
    for (const product of products) {
      const { product_id: id } = product;
      rows.push({ ...product, alt_units: altUnits.get(id) ?? [], quantity: totals.get(id) ?? 0 });
    }
  }
  return rows.toSorted(
    (a, b) =>
      Number(a.name_sort > b.name_sort) - Number(a.name_sort < b.name_sort) || a.product_id - b.product_id,
  );
}

/** 126 cans are "5 Thùng 6 Lon". */
export function inCartons({ unit, alt_units }: NamedGoods, quantity: Milli): string {
  return splitIntoUnits(quantity, unit, alt_units)
    .map((part) => `${formatMilli(part.quantity)} ${part.unit}`)
    .join(' ');
}
