import { lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { querySheet, yesIf } from '../../../http/query-sheet';
import { BANK_COLUMNS } from '../../access';

export const storeSheet = querySheet(
  // By name, so that the provider's password is not even read.
  (db: Db, storeId: number) =>
    db
      .selectFrom('stores')
      .select(['name', 'business_name', 'supplier_tax_code', 'phone', 'email', 'address'])
      .select(['default_vat', 'prices_include_vat', 'books_locked_until', 'expired_at'])
      .select(['template_code', 'invoice_series', 'invoices_counter'])
      .select(BANK_COLUMNS)
      .select(lookUp('businesses', 'name', 'stores.business_id').as('business'))
      .where('id', '=', storeId),
  {
    title: 'store',
    columns: [
      ['name', 'text'],
      ['business_name', 'text'],
      ['supplier_tax_code', 'text'],
      ['phone', 'text'],
      ['email', 'text'],
      ['address', 'text'],
      ['default_vat', 'vat_rate'],
      ['prices_include_vat', 'choice', (store) => yesIf(store.prices_include_vat)],
      ['books_locked_until', 'day'],
      ['expired_at', 'day'],
      ['bank_bin', 'text', (store) => store.bank_name],
      ['bank_account_number', 'text'],
      ['bank_account_name', 'text'],
      ['template_code', 'text'],
      ['invoice_series', 'text'],
      ['invoices_counter', 'choice', (store) => yesIf(store.invoices_counter)],
      ['business', 'text'],
    ],
  },
);

export const assignedPriceSheet = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom(
        db
          .selectFrom('assigned_products')
          .select([
            'store_id',
            'sales_id',
            'product_id',
            'price',
            lookUp<number>('products', 'unit_id', 'product_id').as('unit_id'),
          ])
          .unionAll(
            db
              .selectFrom('assigned_unit_prices')
              .select(['store_id', 'sales_id', 'product_id', 'price', 'unit_id']),
          )
          .as('a'),
      )
      .innerJoin('products as p', 'p.id', 'a.product_id')
      .select(['p.code as product_code', 'p.name as product_name', 'a.price as sale_price'])
      .select([
        lookUp('accounts', 'name', 'a.sales_id').as('sales_id'),
        lookUp('units', 'name', 'a.unit_id').as('unit'),
      ])
      .where('a.store_id', '=', storeId)
      .orderBy('a.sales_id')
      .orderBy('p.id')
      .orderBy('a.unit_id'),
  {
    title: 'assignment',
    columns: [
      ['sales_id', 'text'],
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['sale_price', 'money'],
      ['unit', 'text'],
    ],
  },
);

export const categorySheet = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom('categories as c')
      .select(['c.name', lookUp('categories', 'name', 'c.parent_id').as('parent_id')])
      .where('c.store_id', '=', storeId)
      .orderBy('c.id'),
  {
    title: 'category',
    columns: [
      ['name', 'text'],
      ['parent_id', 'text'],
    ],
  },
);
