import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { deliveries, receipts } from '../../../resources/receipts';
import { text } from '../../../schema/fields';
import {
  cell,
  draftWith,
  figure,
  optionsOf,
  pickerOf,
  productBox,
  productWith,
  savedLineOf,
} from '../../../testing/documents';
import { fakeServer, refusal } from '../../../testing/fakeServer';
import { renderResource, userWith } from '../../../testing/render';
import './StockInPage';
import './StockOutPage';

const supplier = { id: 3, name: 'Nhà máy bia', debt: 50_000 };
const bought = (...by_unit) => ({ ...by_unit[0], by_unit });
const carton = { unit: 'Thùng', factor: 24, price: 200_000, net_price: 200_000, vat: 8, date: '2026-01-02' };
const beer = productWith(1, 'Bia Cửu Giang', {
  alt_units: [{ name: 'Thùng', factor: 24, price: null }],
  best_supplier: bought(carton),
});
const receipt = draftWith({
  code: 'PN000005',
  receipt_type: 0,
  supplier,
  supplier_id: supplier.id,
  total: 110_000,
  receipt_detail: [savedLineOf(beer, 10)],
});

const company = { ...userWith(), stores: userWith().stores.map((store) => ({ ...store, is_company: 1 })) };

function open(url, routes, resource = receipts, user = userWith()) {
  const server = fakeServer({
    'GET /inventory/products': pickerOf([beer]),
    'GET /common/get-supplier-options': optionsOf([supplier]),
    'GET /receipt/5': () => ({ data: receipt }),
    ...routes,
  });
  return { server, ...renderResource(resource, url, user) };
}

test('starts a line at the last purchase price, in whichever unit', async () => {
  const { user } = open('/warehouse/receipt/detail');
  await user.type(await productBox(), 'SP1{Enter}');
  expect((await cell('Đơn giá', beer)).value).toBe('8,333');
  await screen.findByText('Thùng');
  await user.selectOptions(await cell('Đơn vị', beer), 'Thùng');
  expect(figure('Tổng cộng')).toBe('200,000');
});

test('starts in the purchase unit, and each unit has its own last price', async () => {
  const can = { ...carton, unit: 'Lon', factor: 1, price: 9_000 };
  const { user } = open('/warehouse/receipt/detail', {
    'GET /inventory/products': pickerOf([
      { ...beer, purchase_unit: 'Thùng', best_supplier: bought(can, carton) },
    ]),
  });
  await user.type(await productBox(), 'cuu giang{Enter}');
  expect((await cell('Đơn giá', beer)).value).toBe('200,000');
  await screen.findByText('Lon');
  await user.selectOptions(await cell('Đơn vị', beer), 'Lon');
  expect((await cell('Đơn giá', beer)).value).toBe('9,000');
});

test("a percent comes off the supplier's price, which free goods do not set", async () => {
  const { user, server } = open('/warehouse/receipt/detail?supplier_id=3', {
    'GET /inventory/products': pickerOf([
      { ...beer, price: 340_000, best_supplier: { ...carton, price: 0, by_unit: [] } },
    ]),
    'POST /receipt/manual-create': () => ({ data: receipt }),
  });
  await user.type(await productBox(), 'SP1{Enter}');
  expect((await cell('Đơn giá', beer)).value).toBe('');
  await user.click(await cell('Đơn giá', beer));
  await user.paste('240000');
  await user.clear(await cell('CK %', beer));
  await user.keyboard('5{F8}');
  await waitFor(() =>
    expect(server.to('POST /receipt/manual-create')[0].body.items).toMatchObject([
      { price: 228_000, default_price: 240_000 },
    ]),
  );
});

test('goods that are off sale go back at the net price and VAT of the supplier chosen after them', async () => {
  const own = bought({ ...carton, price: 250_000, net_price: 240_000, vat: 10 });
  const offered = (request) =>
    pickerOf([
      { ...beer, status: 0, off_sale: beer.name, inventory_of_supplier: request.query.supplier_id && own },
    ])(request);
  const { user } = open(
    '/warehouse/inventory-delivery/detail',
    { 'GET /inventory/products': offered },
    deliveries,
  );
  await user.type(await productBox(), 'SP1{Enter}');
  await waitFor(() => expect(figure('Tổng cộng')).toBe('9,000'));
  await user.click(screen.getByLabelText(/^Nhà cung cấp/));
  await user.click(await screen.findByText(supplier.name));
  await waitFor(() => expect(figure('Tổng cộng')).toBe('11,000'));
});

test("a VAT invoice, which the supplier usually gives, starts each line at its product's rate", async () => {
  const { user, server } = open(
    '/warehouse/receipt/detail?supplier_id=3',
    {
      'GET /inventory/products': pickerOf([{ ...beer, vat: 10, purchase_unit: 'Thùng' }]),
      'GET /common/get-supplier-options': optionsOf([{ ...supplier, gives_invoices: true }]),
      'POST /receipt/manual-create': () => ({ data: receipt }),
    },
    receipts,
    company,
  );
  await screen.findByLabelText('Số hoá đơn');
  await user.type(await productBox(), 'cuu giang{Enter}');
  await waitFor(() => expect(figure('Tổng cộng')).toBe('220,000'));
  await user.click(screen.getByRole('button', { name: 'Không' }));
  await waitFor(() => expect(figure('Tổng cộng')).toBe('200,000'));
  await user.click(screen.getByRole('button', { name: 'Có' }));
  await user.type(screen.getByLabelText('Số hoá đơn'), '17');
  await user.type(screen.getByLabelText('Chiết khấu'), '50000');
  await waitFor(() => expect(figure('Tổng cộng')).toBe('165,000'));
  await user.keyboard('{F8}');
  await waitFor(() =>
    expect(server.to('POST /receipt/manual-create')[0].body).toMatchObject({
      has_invoice: 1,
      invoice_no: '17',
      discount_amount: 50_000,
      items: [{ vat: 10 }],
    }),
  );
});

test('marks the price that the server refuses', async () => {
  const { user } = open('/warehouse/receipt/detail/5', {
    'PUT /receipt/5': () => refusal(422, { errors: { 'items.0.price': ['Giá quá cao.'] } }),
  });
  const price = await cell('Đơn giá', beer);
  await user.keyboard('{F8}');
  await waitFor(() => expect(price.getAttribute('aria-invalid')).toBe('true'));
});

test('pays the supplier with the approval, and asks first if the bank has booked that transfer', async () => {
  const { user, server } = open('/warehouse/receipt/detail/5', {
    'GET /abilities': () => ({ paginate_data: { data: [{ code: 'PC000031', date: '2026-01-02' }] } }),
    'POST /receipt/approve/5': () => ({ data: { ...receipt, status: 'approved', remaining: 80_000 } }),
  });
  await productBox();
  await user.keyboard('{F9}');
  await user.type(await screen.findByLabelText('Trả nhà cung cấp'), '30000');
  expect(figure('Công nợ sau khi duyệt')).toBe('130,000');
  await user.click(screen.getByText('Chuyển khoản'));
  await user.type(screen.getByLabelText('Trả nhà cung cấp'), '{Enter}');

  await screen.findByText(/30,000 VNĐ của người này đã có phiếu \(PC000031/);
  expect(server.to('GET /abilities')[0].query).toMatchObject({
    supplier_id: '3',
    value: '30000',
    on_statement: '1',
  });
  await user.click(screen.getByText('Vẫn lưu'));
  await screen.findByText('Đã duyệt PN000005.');
  expect(server.to('POST /receipt/approve/5')[0].body).toEqual({
    version: 1,
    already_counted: null,
    payment: { value: 30_000, payment_method: 'banking' },
  });
});

test('keeps the lot of a saved line, and takes another lot on a line of its own', async () => {
  const receipt_detail = [savedLineOf(beer, 10, { lot: 'A1', expires_on: '2040-03-25' })];
  const saved = () => ({ data: { ...receipt, receipt_detail } });
  const { user, server } = open('/warehouse/receipt/detail/5', {
    'GET /inventory/products': pickerOf([{ ...beer, tracks_lots: 1 }]),
    'GET /receipt/5': saved,
    'PUT /receipt/5': saved,
  });
  await user.click(await screen.findByText('Thêm lô khác'));
  await waitFor(() => expect(screen.getAllByLabelText('Số lô')).toHaveLength(2));
  await user.click(screen.getAllByLabelText('Số lô')[1]);
  await user.paste('B2');
  await user.keyboard('{F8}');
  await waitFor(() =>
    expect(server.to('PUT /receipt/5')[0].body.items).toMatchObject([
      { quantity: 10, lot: 'A1', expires_on: '2040-03-25' },
      { quantity: 1, lot: 'B2', expires_on: null },
    ]),
  );
});

test('starts from what an order and its combos are short of, in whole cartons', async () => {
  const ice = productWith(2, 'Đá viên');
  const retired = productWith(4, 'Bia cũ', { status: 0, off_sale: 'Bia cũ', stock_quantity: 0 });
  const party = productWith(3, 'Gói tiệc', {
    kind: 'combo',
    components: [{ product_id: beer.id, quantity: 10 }],
  });
  const details = [
    savedLineOf(beer, 121),
    savedLineOf(ice, 5),
    savedLineOf(retired, 5),
    savedLineOf(party, 3, { kind: 'combo' }),
  ];
  const { user, server } = open('/warehouse/receipt/detail?order_id=9', {
    'GET /order/9': () => ({ data: draftWith({ id: 9, code: 'DH000009', details }) }),
    'GET /agency/products': pickerOf([party]),
    'GET /inventory/products': pickerOf([beer, ice, retired]),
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

test('a declared field is loaded, shown and sent while it applies, and is text once approved', async () => {
  const [list] = receipts.lists;
  const withAddress = {
    ...list,
    fields: { ...list.fields, address: text({ shownWhen: ({ note }) => note !== 'x' }) },
    create: { ...list.create, sections: [{ fields: ['note', 'address'] }] },
  };
  const resource = { ...receipts, lists: [withAddress] };
  const draft = { ...receipt, address: 'Kho 2' };
  const routes = { 'GET /receipt/5': () => ({ data: draft }), 'PUT /receipt/5': () => ({ data: draft }) };
  const { user, server, unmount } = open('/warehouse/receipt/detail/5', routes, resource);
  const sent = () => server.to('PUT /receipt/5').map(({ body }) => body.address);

  await user.type(await screen.findByLabelText('Địa chỉ'), 'B{F8}');
  await screen.findByText(/Đã lưu/);
  await user.type(screen.getByLabelText('Ghi chú'), 'x{F8}');
  await waitFor(() => expect(sent()).toEqual(['Kho 2B', undefined]));
  expect(screen.queryByLabelText('Địa chỉ')).toBeNull();
  unmount();

  const approved = { 'GET /receipt/5': () => ({ data: { ...draft, status: 'approved' } }) };
  open('/warehouse/receipt/detail/5', approved, resource);
  expect((await screen.findByText('Địa chỉ')).nextSibling.textContent).toBe('Kho 2');
});
