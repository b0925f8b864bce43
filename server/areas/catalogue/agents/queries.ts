import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { ALWAYS, type Condition, filterBy, lookUp, matches, orZero } from '../../../db/expressions';
import { can } from '../../../http/access';
import { FlagField, IdText } from '../../../http/fields';
import { defineList, IdFilter, Keyword } from '../../../http/list';
import { mergeable } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { BY_CONTACT, matchesParty, PARTY_SORTING, selectParties } from '../parties';
import { OfferedPrice, offeredPrices } from '../price-rules';
import { LastSale, lastSales, lastSoldLine, NO_GIFT, UNIT_FIELDS, withUnits } from '../products';
import { Agency, toAgency } from './schema';

const storeAgents = defineList({
  filters: {
    name: Keyword,
    keyword: Keyword,
    other: Keyword,
    sales_id: IdFilter,
    price_list_id: IdFilter.meta({ description: '0 is agents without a list of their own' }),
    status: FlagField.optional(),
  },
  item: Agency,
  select: (context, filters) =>
    selectParties(context, 'agent', filters.store_id)
      .where(matchesParty(filters.name ?? filters.keyword))
      .where(matches(filters.other, 'p.contact_text'))
      .where(filterBy('p.sales_id', filters.sales_id))
      .where(filterBy(orZero('p.price_list_id'), filters.price_list_id))
      .where(filterBy('p.status', filters.status)),
  sortable: {
    ...PARTY_SORTING,
    agency_code: 'p.code_key',
    credit_limit: 'p.credit_limit',
    price_list_name: lookUp('price_lists', 'name_sort', 'p.price_list_id'),
    sales_name: lookUp('accounts', 'name_sort', 'p.sales_id'),
  },
  present: (_, rows) => rows.map(toAgency),
});

export const agentList = mergeable(storeAgents, BY_CONTACT);

const BoughtProduct = z
  .object({
    id: out.id,
    code: out.text,
    name: out.text,
    quantity: out.quantity.meta({ description: 'In all, in the base unit, net of returns' }),
    ...UNIT_FIELDS,
    last_prices: z.array(LastSale),
    offered_prices: z
      .array(OfferedPrice)
      .meta({ description: 'What one of each unit would cost it today. Needs `product-list`' }),
    last_price: out.money,
    last_unit: out.text,
    last_date: out.day,
    last_order_id: out.id,
    last_order_code: out.text,
  })
  .meta({ id: 'BoughtProduct' });

function lastLine(only: Condition): RawBuilder<number | null> {
  return lastSoldLine(sql.ref('bought.party_id'), sql.ref('bought.product_id'), only);
}

// A gift has no price to remember, unless it is all that the agent has had.
const LAST_LINE = sql<number>`coalesce(${lastLine(NO_GIFT)}, ${lastLine(ALWAYS)})`;

export const boughtProductList = defineList({
  filters: { agency_id: IdText, name: Keyword },
  item: BoughtProduct,
  select: ({ db, actor }, { agency_id, name, store_id }) =>
    db
      .selectFrom('sales_tallies as bought')
      .innerJoin('parties as a', 'a.id', 'bought.party_id')
      .innerJoin('products as p', 'p.id', 'bought.product_id')
      .innerJoin('document_lines as l', (join) => join.on('l.id', '=', LAST_LINE))
      .innerJoin('documents as o', 'o.id', 'l.document_id')
      .select(['p.id', 'p.store_id', 'p.code', 'p.name', 'bought.quantity'])
      .select([
        'l.unit_price as last_price',
        'l.unit as last_unit',
        'o.listed_on as last_date',
        'o.id as last_order_id',
        'o.code as last_order_code',
      ])
      .where('bought.party_id', '=', agency_id)
      .where(inScope(actor, 'a.store_id', store_id))
      .where(matches(name, 'p.search_text')),
  sortable: {
    id: 'p.id',
    code: 'p.code_key',
    name: 'p.name_sort',
    quantity: 'bought.quantity',
    last_price: 'l.unit_price',
    last_date: 'o.listed_on',
  },
  async present(context, rows, { agency_id }) {
    const last = await lastSales(context, rows, agency_id);
    const counted = await withUnits(context, rows, ({ id }) => id);
    const store_id = can(context.actor, 'product-list') && rows[0]?.store_id;
    const offered = store_id
      ? await offeredPrices(
          context,
          { store_id, agency_id },
          rows.map(({ id }) => id),
        )
      : undefined;
    return counted.map((row) => ({
      ...row,
      last_prices: last.get(row.id)?.by_unit ?? [],
      offered_prices: offered?.get(row.id) ?? [],
    }));
  },
});
