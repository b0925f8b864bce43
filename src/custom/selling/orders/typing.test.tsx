import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { orders } from '../../../resources/orders';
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
import { fakeServer } from '../../../testing/fakeServer';
import { renderResource, userWith } from '../../../testing/render';
import './OrderPage';

const agent = { id: 7, name: 'Tạp hoá Cô Ba', debt: 0, credit_limit: null };
const carton = { name: 'Thùng', factor: 24, price: 220_000 };
const beer = productWith(1, 'Bia Cửu Giang', { price: 15_000, market_price: 20_000, alt_units: [carton] });
const tea = productWith(2, 'Trà xanh', {
  alt_units: [carton],
  sale_unit: 'Thùng',
  sales_product_by_sale: { price: 10_000, unit_prices: [{ unit: 'Thùng', price: 215_000 }] },
  price_of_agency: { by_unit: [{ unit: 'Lon', factor: 1, sale_price: 12_000, date: '2026-01-02' }] },
});
const rice = productWith(3, 'Gạo thơm', { unit: 'Kg' });
const wine = productWith(4, 'Rượu nếp', { status: 0, off_sale: 'Rượu nếp', barcode: '8930000000017' });
const sweets = productWith(5, 'Kẹo dừa', { barcode: rice.code, alt_units: [carton], sale_unit: 'Thùng' });

/** Opens a draft with these lines. */
function open(details = [], fields = {}, routes = {}) {
  const terms = {
    discount_amount: 0,
    prices_include_vat: 0,
    related: [],
    agency_id: agent.id,
    agency: agent,
  };
  const order = draftWith({ code: 'DH000005', details, ...terms, ...fields });
  const server = fakeServer({
    'GET /agency/products': pickerOf([beer, tea, rice, wine, sweets]),
    'GET /common/get-agency-options': optionsOf([agent]),
    'GET /order/5': () => ({ data: order }),
    'POST /orders/upsert': () => ({ data: order }),
    ...routes,
  });
  const owner = userWith();
  owner.stores[0].is_company = 1;
  const { user, unmount } = renderResource(orders, '/orders/detail/5', owner);

  async function add(product) {
    await user.type(await productBox(), `${product.name}{Enter}`);
    await waitFor(() =>
      expect(document.activeElement.getAttribute('aria-label')).toBe(`Số lượng: ${product.name}`),
    );
  }
  async function saved() {
    await user.keyboard('{F8}');
    await screen.findByText('Đã lưu DH000005.');
    return server.to('POST /orders/upsert')[0].body;
  }
  return { user, unmount, add, saved };
}

test('adding a product again and typing 2 makes its 6 into 8', async () => {
  const { user, add, saved } = open([savedLineOf(beer, 6)]);
  await add(beer);
  await user.keyboard('{Backspace}2{Enter}');
  expect((await cell('Số lượng', beer)).value).toBe('8');
  expect((await saved()).details).toMatchObject([{ quantity: 8 }]);
});

test.each([
  ['Tặng 2 Lon này', '', { unit_price: 0, is_gift: true }],
  ['Tính giá khác cho 2 Lon này', '9000', { unit_price: 9_000 }],
])('“%s” sets what was added apart', async (offer, price, terms) => {
  const { user, add, saved } = open([savedLineOf(beer, 6)]);
  await add(beer);
  await user.keyboard('2');
  await user.click(screen.getByText(offer));
  await user.keyboard(`${price}{Enter}SP1{Enter}`);
  expect((await saved()).details).toMatchObject([
    { quantity: 7, unit_price: 15_000 },
    { quantity: 2, ...terms },
  ]);
});

test("the search shows a product at the agent's price", async () => {
  const units = [{ name: 'Lon', factor: 1, list_price: 15_000, assigned_price: null }];
  const data = {
    list: { id: 1, name: 'Cấp 1', percent_off: 10 },
    promotions: [],
    products: [{ id: beer.id, vat: 10, units, rows: [], promotion_ids: [] }],
  };
  const { user } = open([], {}, { 'GET /orders/price-rules': () => ({ data }) });
  await user.type(await productBox(), 'Bia');
  expect((await screen.findByText(/\/Lon$/)).textContent).toBe('13,500/Lon');
});

test('another unit is meant for what was added, not for the whole line', async () => {
  const { user, add, saved } = open([savedLineOf(beer, 6)]);
  await add(beer);
  await user.selectOptions(await cell('Đơn vị', beer), 'Thùng');
  expect((await saved()).details).toMatchObject([
    { quantity: 6, unit: 'Lon' },
    { quantity: 1, unit: 'Thùng', unit_price: 220_000 },
  ]);
});

test('1,000 cans are a thousand, and half a carton or 1.200 kilos asks', async () => {
  const { user, add, saved } = open();
  await add(beer);
  await user.keyboard('1,000{Enter}');
  await add(tea);
  await user.keyboard('1,5{Enter}');
  screen.getByText(/Thùng thường tính nguyên/);
  await user.keyboard('{Enter}{Enter}');
  await add(rice);
  await user.keyboard('1.200{F8}');
  await screen.findByText('Hãy xem lại các dòng được đánh dấu.');
  await user.click(await screen.findByText('1200 Kg'));
  expect((await saved()).details.map(({ quantity }) => quantity)).toEqual([1_000, 1.5, 1_200]);
});

test('a line starts in the sale unit at that unit’s own price, and a code still means one can', async () => {
  const { user, add, saved } = open();
  await add(tea);
  await screen.findByText(/^Tồn/);
  expect(screen.queryByText(/Giá lần trước/)).toBeNull();
  await user.keyboard('{Enter}SP2{Enter}');
  await screen.findByText('Giá lần trước 12,000');
  expect(screen.getAllByLabelText(/^Đơn giá/).map(({ value }) => value)).toEqual(['215,000', '10,000']);
  expect((await saved()).details).toMatchObject([{ unit: 'Thùng' }, { unit: 'Lon' }]);
});

test('the percent is off the line’s own price, and the order’s 2% follows the lines', async () => {
  const { user, add, saved } = open();
  await add(beer);
  expect((await cell('CK %', beer)).value).toBe('0');
  await user.type(await cell('CK %', beer), '{Control>}a{/Control}5');
  expect((await cell('Đơn giá', beer)).value).toBe('14,250');
  await user.type(screen.getByLabelText('Chiết khấu đơn'), '2%');
  await user.type(await cell('Số lượng', beer), '{Control>}a{/Control}10');
  expect(screen.getByLabelText('Chiết khấu đơn').value).toBe('2%');
  screen.getByText('= 2,850');
  const { discount_percent, discount_amount } = await saved();
  expect([discount_percent, discount_amount]).toEqual([2, undefined]);
});

test('a reopened draft’s 2% still follows the lines, until an amount replaces it', async () => {
  const { user, saved } = open([savedLineOf(beer, 10)], { discount_percent: 2, discount_amount: 3_000 });
  await user.type(await cell('Số lượng', beer), '{Control>}a{/Control}20');
  expect(screen.getByLabelText('Chiết khấu đơn').value).toBe('2%');
  screen.getByText('= 6,000');
  await user.type(screen.getByLabelText('Chiết khấu đơn'), '{Control>}a{/Control}5000');
  const { discount_percent, discount_amount } = await saved();
  expect([discount_percent, discount_amount]).toEqual([null, 5_000]);
});

test('a reopened draft keeps the price that its percent was measured from', async () => {
  const { saved } = open([
    savedLineOf(beer, 1, { unit_price: 11_400, default_price: 12_000, reference_price: 20_000 }),
  ]);
  expect((await cell('CK %', beer)).value).toBe('5');
  expect((await saved()).details).toMatchObject([{ default_price: 12_000 }]);
});

test('a draft says that it followed the VAT, and an unsaved copy does not put the old rate back', async () => {
  const earlier = open([savedLineOf(beer, 1, { vat: 8 }), savedLineOf(tea, 1, { vat: 8 })]);
  await earlier.user.selectOptions(await cell('VAT', tea), '5');
  earlier.unmount();

  const followed = { version: 2, total: 27_500, total_before_vat_change: 27_000 };
  const { user, add, saved } = open([savedLineOf(beer, 1), savedLineOf(tea, 1)], followed);
  await screen.findByText(/từ 27,000 thành 27,500/);
  await user.click(screen.getByText('Giữ bản của tôi'));
  await add(rice);
  expect((await saved()).details.map(({ vat }) => vat)).toEqual([10, 5, undefined]);
});

test('in the table of products, a quantity goes with its line to another unit', async () => {
  const { user, saved } = open();
  await user.click(await screen.findByLabelText('Danh sách sản phẩm'));
  const table = within(screen.getByRole('dialog'));
  await user.type(await table.findByLabelText(`Số lượng: ${beer.name}`), '5');
  await user.selectOptions(table.getByLabelText(`Đơn vị: ${beer.name}`), 'Thùng');
  await user.click(screen.getByText('Xong'));
  expect((await cell('Đơn giá', beer)).value).toBe('220,000');
  expect((await saved()).details).toMatchObject([{ quantity: 5, unit: 'Thùng' }]);
});

test('in the table of products, a retyped quantity keeps its price, and an emptied one leaves', async () => {
  const { user, saved } = open([savedLineOf(beer, 6, { unit_price: 9_000 }), savedLineOf(rice, 1)]);
  await user.click(await screen.findByLabelText('Danh sách sản phẩm'));
  const table = within(screen.getByRole('dialog'));
  await user.clear(await table.findByLabelText(`Số lượng: ${beer.name}`));
  await user.keyboard('8');
  await user.clear(table.getByLabelText(`Số lượng: ${rice.name}`));
  await user.click(screen.getByText('Xong'));
  expect((await saved()).details).toMatchObject([{ quantity: 8, unit_price: 9_000 }]);
});

test('a scan says what is off sale, and asks which of two products a shared code means', async () => {
  const { user } = open();
  await user.type(await productBox(), `${wine.barcode}{Enter}`);
  await screen.findByText('“Rượu nếp” đã ngừng bán nên không thêm được.');
  expect(screen.queryByText('Tạo sản phẩm với mã vạch này')).toBeNull();

  await user.keyboard(`${rice.code}{Enter}`);
  const choice = await screen.findByText(sweets.name);
  expect(figure('Tiền hàng')).toBe('0');
  expect(choice.closest('[role=option]').textContent).toContain('10,000/Lon');
  await user.keyboard('{ArrowDown}{Enter}');
  expect((await cell('Đơn vị', sweets)).value).toBe('Lon');
});

test('scanning on past a shared code adds the next product, and says what was not added', async () => {
  const { user } = open();
  await user.type(await productBox(), `${rice.code}{Enter}`);
  await screen.findByText(sweets.name);
  await user.keyboard(`${beer.code}{Enter}`);
  expect((await cell('Số lượng', beer)).value).toBe('1');
  screen.getByText('Chưa thêm “SP3” vì có nhiều sản phẩm khớp.');
});
