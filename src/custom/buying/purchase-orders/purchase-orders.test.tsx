import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { purchaseOrders } from '../../../resources/purchase-orders';
import { receipts } from '../../../resources/receipts';
import {
  cell,
  draftWith,
  optionsOf,
  pickerOf,
  productBox,
  productWith,
  savedLineOf,
} from '../../../testing/documents';
import { fakeServer, pageOf, refusal } from '../../../testing/fakeServer';
import { renderResource, userWith } from '../../../testing/render';
import '../receipts/StockInPage';
import './PurchaseOrderPage';

const supplier = { id: 3, name: 'Nhà máy bia', debt: 0 };
const beer = productWith(1, 'Bia Cửu Giang', {
  alt_units: [{ name: 'Thùng', factor: 24, price: null }],
  purchase_unit: 'Thùng',
});
const rest = { product_id: beer.id, unit: 'Thùng', quantity: 4, price: 200_000, vat: 8 };
const line = savedLineOf(beer, 10, { received: 6, remaining: 4 });
const order = draftWith({
  id: 7,
  code: 'DM000007',
  status: 'approved',
  progress: 'part_received',
  supplier,
  supplier_id: supplier.id,
  items: [line],
  to_receive: [rest],
  receipts: [],
});
const receipt = draftWith({
  receipt_type: 0,
  supplier,
  supplier_id: supplier.id,
  has_invoice: 1,
  total: 110_000,
  receipt_detail: [savedLineOf(beer, 10)],
});

function open(resource, url, routes) {
  const server = fakeServer({
    'GET /inventory/products': pickerOf([beer]),
    'GET /common/get-supplier-options': optionsOf([supplier]),
    'GET /purchase-orders': () => pageOf([order]),
    'GET /purchase-orders/7': () => ({ data: order }),
    'GET /receipt/5': () => ({ data: receipt }),
    ...routes,
  });
  return { server, ...renderResource(resource, url) };
}

test('closes one line short', async () => {
  const { user, server } = open(purchaseOrders, '/warehouse/purchase-orders/detail/7', {
    'POST /purchase-orders/close/7': () => ({ data: order }),
  });
  await user.click(await screen.findByLabelText('Thôi chờ Bia Cửu Giang'));
  await user.click(await screen.findByText('Thôi chờ'));
  await waitFor(() =>
    expect(server.to('POST /purchase-orders/close/7')).toMatchObject([
      { body: { items: [{ id: line.id }] } },
    ]),
  );
});

test('a stock-in starts from what remains of its order', async () => {
  const { user, server } = open(receipts, '/warehouse/receipt/detail?supplier_id=3&purchase_order_id=7', {
    'POST /receipt/manual-create': () => ({ data: receipt }),
  });
  await cell('Đơn giá', beer);
  await user.keyboard('{F8}');
  await waitFor(() =>
    expect(server.to('POST /receipt/manual-create')).toMatchObject([
      { body: { purchase_order_id: 7, items: [rest] } },
    ]),
  );
});

test('an unsaved stock-in for a sales order stays out of the purchase order of the same id', async () => {
  const values = { store_id: 1, supplier_id: 3, order_id: 7, lines: [] };
  const key = `sokho.draft.${userWith().id}.receipts.order.7`;
  sessionStorage.setItem(key, JSON.stringify({ values, idempotencyKey: 'unsaved' }));
  const { user, server } = open(receipts, '/warehouse/receipt/detail?supplier_id=3&purchase_order_id=7', {
    'POST /receipt/manual-create': () => ({ data: receipt }),
  });
  await cell('Đơn giá', beer);
  await user.keyboard('{F8}');
  await waitFor(() => expect(server.to('POST /receipt/manual-create')).toHaveLength(1));
  expect(server.to('POST /receipt/manual-create')[0].body.order_id).toBeUndefined();
  expect(sessionStorage.getItem(key)).toContain('unsaved');
});

test('more than was ordered is received only once that is ticked', async () => {
  const { user, server } = open(receipts, '/warehouse/receipt/detail/5', {
    'POST /receipt/approve/5': ({ body }) =>
      body.over_order
        ? { data: { ...receipt, status: 'approved' } }
        : refusal(422, { errors: { over_order: ['Nhiều hơn 6 Lon.'] } }),
  });
  await productBox();
  await user.keyboard('{F9}');
  await user.type(await screen.findByLabelText('Trả nhà cung cấp'), '{Enter}');
  await screen.findByText('Nhiều hơn 6 Lon.');
  await user.click(screen.getByLabelText('Vẫn nhận nhiều hơn số đã đặt'));
  await user.type(screen.getByLabelText('Trả nhà cung cấp'), '{Enter}');
  await waitFor(() =>
    expect(server.to('POST /receipt/approve/5').map(({ body }) => body.over_order)).toEqual([
      undefined,
      true,
    ]),
  );
});

test('what is low is added as the server suggests it', async () => {
  open(receipts, '/warehouse/receipt/detail?below_minimum=1', {
    'GET /purchase-orders/suggestions': () => pageOf([{ id: beer.id, purchase_quantity: 7 }]),
  });
  expect((await cell('Số lượng', beer)).value).toBe('7');
  expect((await cell('Đơn vị', beer)).value).toBe('Thùng');
});
