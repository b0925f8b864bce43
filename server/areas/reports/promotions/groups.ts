import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { distinct } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import { DOCUMENT_KINDS, type DocumentKind } from '../../../../domain/documents';
import { lookUp, sumOf } from '../../../db/expressions';
import { defineList } from '../../../http/list';
import { out } from '../../../http/replies';
import { loadUnits, UNIT_FIELDS } from '../../catalogue';
import { FIGURES, PROMOTED_FILTERS, selectParts } from './parts';

const GROUPINGS = ['promotion', 'brand', 'product', 'agent', 'document'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** What divides a promotion's row. Each store has its own row of one brand, item or contact. */
const DIVISIONS: Record<Grouping, { key?: RawBuilder<unknown>; id: string; namedIn: string }> = {
  promotion: { id: 'promotion_id', namedIn: 'promotions' },
  brand: { key: lookUp('brands', 'name_key', 'part.brand_id'), id: 'brand_id', namedIn: 'brands' },
  product: { key: sql`part.item_id`, id: 'product_id', namedIn: 'products' },
  agent: { key: lookUp('parties', 'contact_id', 'part.party_id'), id: 'party_id', namedIn: 'parties' },
  document: { key: sql`part.posting_id`, id: 'party_id', namedIn: 'parties' },
};

export const PromotedFigures = z
  .object({
    order_count: out.count.meta({ description: 'Approved in the period, less those cancelled in it' }),
    gift_cost: out.cost,
    discount_amount: out.money.meta({ description: 'Before VAT' }),
    claim: out.cost.meta({ description: '`gift_cost` + `discount_amount`' }),
  })
  .meta({ id: 'PromotedFigures' });

const PromotedGroup = PromotedFigures.extend({
  id: out.id.meta({ description: 'Only tells the rows apart' }),
  promotion_id: out.id,
  promotion_name: out.text,
  starts_on: out.day.nullable().meta({ description: "The promotion's, which may run again under its name" }),
  ends_on: out.day.nullable(),
  group_id: out.id.meta({ description: "The brand, product or agent, or a document's agent. 0 is no brand" }),
  name: out.maybeText,
  gift_quantity: out.quantity.nullable().meta({ description: 'By product, in the base unit' }),
  product: z.object(UNIT_FIELDS).nullable(),
  date: out.day.nullable().meta({ description: 'This and the next four are by document' }),
  document_id: out.maybeNumber,
  document_kind: z.enum(DOCUMENT_KINDS).nullable(),
  code: out.maybeText,
  is_reversal: out.yesNo,
}).meta({ id: 'PromotedGroup' });

export const promotedGroups = defineList({
  filters: { ...PROMOTED_FILTERS, group_by: z.enum(GROUPINGS).default('promotion') },
  item: PromotedGroup,
  select(context, { group_by, ...filters }) {
    const { key, id, namedIn } = DIVISIONS[group_by];
    const groups = context.db
      .selectFrom(selectParts(context, filters).as('part'))
      .select([...FIGURES, 'part.promotion_id', sumOf('part.gift_quantity').as('gift_quantity')])
      .select([
        sql<number>`min(part.id)`.as('id'),
        sql<number>`coalesce(min(${sql.ref(`part.${id}`)}), 0)`.as('group_id'),
        sql<number>`${group_by === 'document' ? sql`min(part.posting_id)` : sql`0`}`.as('posting_id'),
      ])
      .groupBy(['part.promotion_id', ...(key ? [key] : [])]);
    return context.db
      .selectFrom(groups.as('g'))
      .innerJoin('promotions as r', 'r.id', 'g.promotion_id')
      .leftJoin('sales_postings as s', 's.id', 'g.posting_id')
      .leftJoin('documents as d', 'd.id', 's.document_id')
      .selectAll('g')
      .select(['r.name as promotion_name', 'r.starts_on', 'r.ends_on', 'd.code', 'd.id as document_id'])
      .select([
        sql<Day | null>`s.date`.as('date'),
        sql<DocumentKind | null>`d.kind`.as('document_kind'),
        sql<0 | 1>`coalesce(s.is_reversal, 0)`.as('is_reversal'),
        lookUp(namedIn, 'name', 'g.group_id').as('name'),
        lookUp(namedIn, 'name_sort', 'g.group_id').as('group_sort'),
      ]);
  },
  sortable: {
    id: 'g.id',
    promotion_name: 'r.name_sort',
    name: 'group_sort',
    date: 's.date',
    code: 'd.code',
    order_count: 'g.order_count',
    gift_cost: 'g.gift_cost',
    discount_amount: 'g.discount_amount',
    claim: 'g.claim',
  },
  async present({ db }, rows, { group_by }) {
    const units = await loadUnits(
      db,
      group_by === 'product' ? distinct(rows.map((row) => row.group_id)) : [],
    );
    return rows.map((row) => {
      const product = units.get(row.group_id) ?? null;
      return { ...row, product, gift_quantity: product && row.gift_quantity };
    });
  },
});
