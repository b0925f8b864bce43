import { expect, test } from 'vitest';
import { cartLink, productOfCartLink } from './printing';

test("reads a label's product and unit back, whatever its address and cart", () => {
  expect(productOfCartLink(cartLink('http://192.168.1.5:3000', 7))).toEqual({ id: 7, unit: null });
  expect(productOfCartLink(cartLink('https://kho.example', 8, 'receipt', 'Thùng & lốc'))).toEqual({
    id: 8,
    unit: 'Thùng & lốc',
  });
});

test.for([
  '8930000000024',
  '/add-to-cart/7',
  'https://kho.example/add-to-cart/',
  'https://kho.example/add-to-cart/7x',
])('takes %s for no label', (scanned) => {
  expect(productOfCartLink(scanned)).toBeNull();
});
