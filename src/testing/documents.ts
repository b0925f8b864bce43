import { screen, within } from '@testing-library/react';
import { matchesSearch } from '../../domain/text';
import { pageOf } from './fakeServer';

export function productWith(id, name, fields = {}) {
  const plain = { kind: 'goods', unit: 'Lon', alt_units: [], price: 10_000, market_price: null, vat: 10 };
  return {
    id,
    name,
    code: `SP${id}`,
    status: 1,
    stock_quantity: 126,
    expired_quantity: 0,
    can_make: null,
    ...plain,
    ...fields,
  };
}

/** Answers as a document's product picker does. */
export function pickerOf(products) {
  return ({ query: { code, name = '', ids, include_inactive } }) =>
    pageOf(
      products
        .filter((product) => product.status === 1 || ids || include_inactive)
        .filter((product) =>
          code ? [product.code, product.barcode].includes(code) : matchesSearch(product.name, name),
        ),
    );
}

export function optionsOf(parties) {
  return ({ query }) => ({ data: pageOf(query.is_default ? [] : parties) });
}

export function savedLineOf(product, quantity, fields = {}) {
  const { id, code, name, unit, price, vat } = product;
  const terms = { unit, factor: 1, quantity, unit_price: price, price, reference_price: price, vat };
  return { id, product_id: id, product_code: code, inventory_name: name, lots: [], ...terms, ...fields };
}

export function draftWith(fields) {
  const made = { created_at: '2026-01-09T03:00:00.000Z', created_by_name: 'An' };
  return { id: 5, store_id: 1, status: 'draft', version: 1, date: null, note: null, ...made, ...fields };
}

export const productBox = () => screen.findByLabelText('Tìm hoặc quét sản phẩm');
export const cell = (column, product) => screen.findByLabelText(`${column}: ${product.name}`);
export const figure = (name, scope = document.body) =>
  within(scope).getByLabelText(name).lastChild.textContent;
