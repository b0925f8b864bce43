import type { ColumnTypes } from '../types';

interface Sum {
  /** In the order of the primary key. */
  by: string[];
  figures: string[];
  text?: string;
}

function sum({ key, clustered }: ColumnTypes, name: string, { by, figures, text }: Sum): string {
  const columns = [
    ...by.map((column) => `${column} ${['span', 'date'].includes(column) ? key : 'bigint'}`),
    ...[...figures, 'row_count'].map((column) => `${column} bigint`),
    ...(text ? [`${text} ${key}`] : []),
  ];
  return `create table ${name} (${columns.map((column) => `${column} not null`)}, primary key (${by})) ${clustered};`;
}

const PERIOD = ['store_id', 'span', 'date'];
const SALES = ['net', 'tax', 'cost'];
const LINES = ['lines', 'sub_total', 'first_id', 'last_id'];

// The server fills them from the ledgers, up to the ids in `summed_until`.
export default (types: ColumnTypes): string =>
  [
    sum(types, 'stock_sums', {
      by: [...PERIOD, 'product_id'],
      figures: ['quantity', 'value', 'in_quantity', 'in_value', 'cost', 'gain'],
    }),
    sum(types, 'purchase_sums', { by: [...PERIOD, 'party_id', 'product_id'], figures: LINES }),
    sum(types, 'product_sums', { by: [...PERIOD, 'product_id'], figures: ['quantity', ...SALES, ...LINES] }),
    sum(types, 'agent_sums', {
      by: [...PERIOD, 'party_id', 'sales_id', 'cashier_id'],
      figures: [...SALES, 'orders'],
    }),
    sum(types, 'collection_sums', { by: [...PERIOD, 'party_id', 'sales_id'], figures: ['amount'] }),
    sum(types, 'collection_days', { by: ['store_id', 'date'], figures: ['amount'] }),
    sum(types, 'search_months', {
      by: ['store_id', 'date', 'party_id', 'is_order'],
      figures: [...SALES, 'sub_total', 'first_id', 'last_id'],
      text: 'texts',
    }),
    sum(types, 'search_rows', {
      by: ['party_id', 'is_order', 'date', 'posting_id', 'store_id'],
      figures: [...SALES, 'sub_total', 'last_id'],
      text: 'search_text',
    }),
    `
create index stock_sums_product on stock_sums (product_id, store_id, span, date);
create index product_sums_product on product_sums (product_id, store_id, span, date);

create table summed_until (
  id integer primary key check (id = 1),
  stock_entries bigint not null,
  sales_postings bigint not null,
  cash_entries bigint not null
);
insert into summed_until values (1, 0, 0, 0);`,
  ].join('\n');
