import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { receipts } from '../../resources/receipts';
import {
  cell,
  draftWith,
  figure,
  optionsOf,
  pickerOf,
  productBox,
  productWith,
  savedLineOf,
} from '../../testing/documents';
import { fakeServer, refusal } from '../../testing/fakeServer';
import { renderResource } from '../../testing/render';
import './StockInPage';

const supplier = { id: 3, name: 'Nhà máy bia', debt: 50_000 };
const beer = productWith(1, 'Bia Cửu Giang', {
  alt_units: [{ name: 'Thùng', factor: 24, price: null }],
  best_supplier: { price: 200_000, factor: 24, date: '2026-01-02' },
});
const receipt = draftWith({
  code: 'PN000005',
  receipt_type: 0,
  supplier,
  supplier_id: supplier.id,
  total: 110_000,
  receipt_detail: [savedLineOf(beer, 10)],
});

function open(url, routes) {
  const server = fakeServer({
    'GET /inventory/products': pickerOf([beer]),
    'GET /common/get-supplier-options': optionsOf([supplier]),
    'GET /receipt/5': () => ({ data: receipt }),
    ...routes,
  });
  return { server, ...renderResource(receipts, url) };
}

test('starts a line at the last purchase price, in whichever unit', async () => {
  const { user } = open('/warehouse/receipt/detail');
  await user.type(await productBox(), 'SP1{Enter}');
  expect((await cell('Đơn giá', beer)).value).toBe('8,333');
  await screen.findByText('Thùng');
  await user.selectOptions(await cell('Đơn vị', beer), 'Thùng');
  expect(figure('Tổng cộng')).toBe('200,000');
});

test('marks the price that the server refuses', async () => {
  const { user } = open('/warehouse/receipt/detail/5', {
    'PUT /receipt/5': () => refusal(422, { errors: { 'items.0.price': ['Giá quá cao.'] } }),
  });
  const price = await cell('Đơn giá', beer);
  await user.keyboard('{F8}');
  await waitFor(() => expect(price.getAttribute('aria-invalid')).toBe('true'));
});

test('pays the supplier with the approval', async () => {
  const { user, server } = open('/warehouse/receipt/detail/5', {
    'POST /receipt/approve/5': () => ({ data: { ...receipt, status: 'approved', remaining: 80_000 } }),
  });
  await productBox();
  await user.keyboard('{F9}');
  await user.type(await screen.findByLabelText('Trả nhà cung cấp'), '30000');
  expect(figure('Công nợ sau khi duyệt')).toBe('130,000');
  await user.click(screen.getByText('Chuyển khoản'));
  await user.type(screen.getByLabelText('Trả nhà cung cấp'), '{Enter}');

  await screen.findByText('Đã duyệt PN000005.');
  expect(server.to('POST /receipt/approve/5')[0].body).toEqual({
    version: 1,
    payment: { value: 30_000, payment_method: 'banking' },
  });
});

test('starts from what an order and its combos are short of, in whole cartons', async () => {
  const ice = productWith(2, 'Đá viên');
  const party = productWith(3, 'Gói tiệc', {
    kind: 'combo',
    components: [{ product_id: beer.id, quantity: 10 }],
  });
  const details = [savedLineOf(beer, 121), savedLineOf(ice, 5), savedLineOf(party, 3, { kind: 'combo' })];
  const { user, server } = open('/warehouse/receipt/detail?order_id=9', {
    'GET /order/9': () => ({ data: draftWith({ id: 9, code: 'DH000009', details }) }),
    'GET /agency/products': pickerOf([party]),
    'GET /inventory/products': pickerOf([
      { ...beer, best_supplier: { ...beer.best_supplier, unit: 'Thùng' } },
      ice,
    ]),
    'POST /receipt/manual-create': () => ({ data: receipt }),
  });
  await screen.findByText('DH000009');
  await user.click(screen.getByLabelText(/^Nhà cung cấp/));
  await user.click(await screen.findByText(supplier.name));
  await user.keyboard('{F8}');
  await waitFor(() =>
    expect(server.to('POST /receipt/manual-create')[0].body).toMatchObject({
      order_id: 9,
      items: [{ product_id: beer.id, unit: 'Thùng', quantity: 2, price: 200_000 }],
    }),
  );
});
