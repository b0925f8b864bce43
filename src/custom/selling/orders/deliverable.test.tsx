import { expect, test } from 'vitest';
import { byId } from '../../../../domain/collections';
import { deliverable } from './deliverable';

const beer = { id: 1, kind: 'goods', stock_quantity: 70, expired_quantity: 10 };
const rice = { id: 2, kind: 'goods', stock_quantity: 1.25, expired_quantity: 0 };
const service = { id: 3, kind: 'service', stock_quantity: 0 };
const part = (product, quantity) => ({ ...product, product_id: product.id, quantity });
const basket = { id: 4, kind: 'combo', components: [part(beer, 12), part(service, 1)] };
const products = byId([beer, rice, service, basket]);

const line = ({ id }, quantity, unit = 'Lon', factor = 1) => ({ product_id: id, quantity, unit, factor });

test('good stock goes to earlier lines first, in whole units of what is sold whole', () => {
  const lines = [
    line(beer, 3, 'Thùng', 24),
    line(beer, 20),
    line(beer, 1),
    line(rice, 2, 'Kg'),
    line(service, 4),
  ];

  expect(deliverable(lines, products)).toEqual([2, 12, 0, 1.25, 4]);
});

test('a combo and its part share the stock', () => {
  expect(deliverable([line(basket, 4, 'Giỏ'), line(beer, 20)], products)).toEqual([4, 12]);
  expect(deliverable([line(beer, 20), line(basket, 4, 'Giỏ')], products)).toEqual([20, 3]);
});
