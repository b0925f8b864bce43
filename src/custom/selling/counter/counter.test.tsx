import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { receiptBars } from '../../../../domain/barcodes';
import { counterCode } from '../../../../domain/payment-codes';
import { USUAL_SCALE_LAYOUT } from '../../../../domain/scale-codes';
import { matchesSearch } from '../../../../domain/text';
import { queued } from '../../../device/queue';
import { ApiError } from '../../../providers/apiError';
import { cell, figure, productBox, productWith } from '../../../testing/documents';
import { fakeServer, pageOf } from '../../../testing/fakeServer';
import { renderScreen, userWith } from '../../../testing/render';
import { addScan, useScanReceiver } from '../../../ui/keyboard/waitingScans';
import { leaveCounterToReturn } from '../returns/counterTrip';
import { forgetLastReceipts } from './basket/useBaskets';
import { Counter } from './Counter';

const beer = productWith(1, 'Bia Cửu Giang', { price: 15_000, barcode: '8930000000017' });
const pork = productWith(2, 'Thịt ba chỉ', { code: '123', unit: 'Kg', price: 120_000 });
const sweets = productWith(3, 'Kẹo dừa', { barcode: '2000123005003' });
const water = productWith(5, 'Nước 20 lít', {
  barcode: '8930000000055',
  container_id: 3,
  container_name: 'Vỏ bình',
});
const PRODUCTS = [beer, pork, sweets, water];
const GLASS = {
  id: 9,
  name: 'Mua 3 tặng ly',
  kind: 'gift',
  per_quantity: 3_000,
  gift_product_id: 4,
  gift_name: 'Ly',
  gift_unit: 'Cái',
  gift_quantity: 1_000,
};

function deviceWith(submit) {
  const customers = [{ id: 7, name: 'Chị Lan', phone: '0912345678', debt: 0, credit_limit: 40_000 }];
  const account = {
    id: 2,
    kind: 'banking',
    bank_bin: '970415',
    account_number: '0000000002',
    note_prefix: '',
  };
  const rulesOf = ({ id, unit, price }) => [
    id,
    {
      vat: 0,
      rows: [],
      promotion_ids: id === beer.id ? [GLASS.id] : [],
      units: [{ name: unit, list_price: price }],
    },
  ];
  return {
    submit,
    setup: {
      store_id: 1,
      letterhead: { name: 'Tạp hoá Cô Ba', details: [] },
      walk_in_name: 'Khách lẻ',
      funds: [{ id: 1, kind: 'cash' }, account].map((fund) => ({ ...fund, is_default: 1, status: 1 })),
      favourites: [beer],
      scale_layout: USUAL_SCALE_LAYOUT,
    },
    product: (id) => PRODUCTS.find((product) => product.id === id),
    findByCode: (code) => PRODUCTS.filter((product) => [product.code, product.barcode].includes(code)),
    search: (text) => PRODUCTS.filter(({ name }) => matchesSearch(name, text)),
    customer: (id) => customers.find((customer) => customer.id === id),
    searchCustomers: (text) => customers.filter(({ phone }) => phone.includes(text)),
    rules: () => ({ list: null, promotions: [GLASS], products: new Map(PRODUCTS.map(rulesOf)) }),
    refresh: async () => void customers.push({ id: 8, name: 'Anh Tư', phone: '0905550111', debt: 0 }),
  };
}

function Screen({ device }) {
  useScanReceiver();
  return <Counter device={device} />;
}

function open({ submit = vi.fn(async () => null), routes = {}, user } = {}) {
  const server = fakeServer(routes);
  const printed = [];
  const buzzed = vi.fn();
  vi.stubGlobal('print', () => printed.push(document.querySelector('#receipt').textContent));
  const node = { connect: () => node, start: buzzed, stop() {} };
  for (const name of ['AudioContext', 'OscillatorNode', 'GainNode'])
    vi.stubGlobal(name, function Audio() {
      return node;
    });
  return {
    ...renderScreen(<Screen device={deviceWith(submit)} />, { user }),
    server,
    submit,
    printed,
    buzzed,
  };
}

const scan = (...codes) => act(() => codes.forEach((code) => addScan(code)));
const due = () => figure('Tổng tiền');
const sold = () => screen.findByRole('status', { name: 'Lần bán vừa rồi' });

test('sells with one key, prints, and keeps the change in view for the next customer', async () => {
  const { user, submit, printed } = open();
  scan(beer.barcode, beer.barcode);
  await user.click(screen.getByRole('button', { name: /^Bia Cửu Giang/ }));
  await user.click(screen.getByRole('button', { name: '50,000' }));
  await user.keyboard('{F9}{F9}');

  expect(figure('Tiền thừa', await sold())).toBe('5,000');
  expect(submit.mock.calls).toMatchObject([
    [
      {
        total: 45_000,
        details: [
          { product_id: 1, quantity: 3, unit_price: 15_000, is_typed: false },
          { product_id: 4, quantity: 1, is_gift: true, promotion_id: 9 },
        ],
        payments: [{ value: 45_000, payment_method: 'cash', fund_id: 1, tendered: 50_000 }],
      },
    ],
  ]);
  await waitFor(() => expect(printed).toHaveLength(1));
  expect(printed[0]).toMatch(/3 Lon × 15,000 45,000Ly \(hàng tặng\).*Tiền thừa trả khách 5,000/);

  scan(beer.barcode);
  expect([due(), figure('Tiền thừa', await sold())]).toEqual(['15,000', '5,000']);
});

test('takes empties back for the containers in the basket', async () => {
  const { user, submit, printed } = open();
  scan(water.barcode, water.barcode);
  await user.type(screen.getByRole('textbox', { name: /Vỏ bình/ }), '1.5{F9}');
  expect(submit).not.toHaveBeenCalled();
  await user.click(screen.getByRole('button', { name: 'Đổi đủ 2' }));
  await user.keyboard('{F9}');
  await sold();
  expect(submit.mock.calls).toMatchObject([[{ empties: [{ container_id: 3, quantity: 2 }] }]]);
  await waitFor(() => expect(printed[0]).toContain('Vỏ bình: trả 2 vỏ'));
});

test("takes a weight from a scale's label, unless the code is a product's own, and buzzes at a miss", async () => {
  const { buzzed } = open();
  scan('2000123012506', '8939999999999', sweets.barcode);
  expect([(await cell('Số lượng', pork)).value, due()]).toEqual(['1.25', '160,000']);
  expect(screen.getByText(/8939999999999/)).toBeTruthy();
  expect(buzzed).toHaveBeenCalledOnce();
});

test('keeps baskets on hold over a reload, and starts a new one after a sale', async () => {
  const first = open();
  scan(beer.barcode);
  await first.user.keyboard('{F8}');
  await first.user.type(await productBox(), 'keo{Enter}');
  first.unmount();

  const { user } = open();
  expect(due()).toBe('10,000');
  await user.keyboard('{F9}');
  await sold();
  expect(due()).toBe('0');
  await user.click(screen.getByRole('button', { name: /^Giỏ 1/ }));
  expect(due()).toBe('15,000');
});

test('sends the very same sale again after a reload in mid-payment, and scans wait for the next', async () => {
  const first = open({ submit: vi.fn(() => new Promise(() => {})) });
  scan(beer.barcode);
  await first.user.keyboard('{F9}');
  first.unmount();

  let answer;
  const { submit } = open({ submit: vi.fn(() => new Promise((resolve) => (answer = resolve))) });
  scan(sweets.barcode);
  expect(submit.mock.calls).toEqual(first.submit.mock.calls);
  expect(due()).toBe('15,000');
  answer(null);
  await waitFor(() => expect(due()).toBe('10,000'));
});

test('keeps a refused basket, with the reason on its line until that is mended', async () => {
  const refusal = new ApiError(422, { errors: { 'details.0.quantity': ['Chỉ còn 1 Lon.'] } });
  const { user, printed } = open({ submit: vi.fn().mockRejectedValueOnce(refusal).mockResolvedValue(null) });
  scan(beer.barcode, beer.barcode);
  await user.keyboard('{F9}');
  const line = within(screen.getByRole('listitem'));
  await line.findByText('Chỉ còn 1 Lon.');
  expect(printed).toEqual([]);

  await user.click(line.getByRole('button', { name: 'Bớt 1' }));
  expect(line.queryByRole('alert')).toBeNull();
  await user.keyboard('{F9}');
  expect((await sold()).textContent).toContain('15,000');
});

test('splits a payment, and gives credit only to a customer, who is added with a name', async () => {
  const { user, submit, server } = open({
    routes: { 'POST /counter/customers': () => ({ data: { id: 8 } }) },
  });
  scan('123');
  await user.click(screen.getByRole('button', { name: 'Ghi nợ' }));
  await user.click(screen.getByLabelText('Tiền mặt'));
  await user.paste('20000');
  await user.click(screen.getByLabelText('Chuyển khoản'));
  await user.paste('70000');
  expect(screen.getByRole('img', { name: /70,000.*SKQ/ })).toBeTruthy();
  await user.keyboard('{F9}');
  await screen.findByText('Muốn ghi nợ thì hãy chọn khách hàng.');

  await user.keyboard('{F4}');
  await user.paste('0905 550 111');
  await user.keyboard('{Enter}Anh Tư{Enter}');
  await user.click(await screen.findByRole('button', { name: 'Bán, ghi nợ 30,000' }));
  expect(server.to('POST /counter/customers')[0].body).toMatchObject({ name: 'Anh Tư' });
  expect(submit.mock.calls).toMatchObject([
    [{ agency_id: 8, payments: [{ value: 20_000 }, { value: 70_000, fund_id: 2 }] }],
  ]);
});

test('finds a sale from its scanned receipt, and says who may take it back', async () => {
  const code = counterCode('7d444840-9dc0-41d2-8a5e-0123456789ab');
  const order = {
    id: 5,
    code: 'DH000005',
    status: 'approved',
    created_at: '2026-01-09T03:00:00Z',
    agency: {},
    total: 0,
    details: [],
    related: [],
  };
  open({
    user: userWith({ permissions: ['order-create'] }),
    routes: {
      'GET /orders': ({ query }) => pageOf(query.keyword === code ? [order] : []),
      'GET /order/5': () => ({ data: order }),
    },
  });
  scan(receiptBars(code));
  await screen.findByText('DH000005');
  expect(screen.getByRole('alert').textContent).toContain('không được nhận hàng trả');
});

test("sets an exchange's refund against the new basket, once", async () => {
  leaveCounterToReturn({ order_id: 5, isExchange: true, made: { code: 'TH000001', cash: 12_000 } });
  open().unmount();
  open();
  scan(beer.barcode);
  expect([due(), screen.getAllByRole('button', { name: /^Giỏ \d/ }).length]).toEqual(['3,000', 1]);
});

test('F9 on the heels of a scan pays for that line too', async () => {
  const { submit } = open();
  scan(beer.barcode);
  // As in a browser, where a waiting key comes before any drawing that React has put off.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  addScan(sweets.barcode);
  await Promise.resolve();
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'F9', bubbles: true }));
  await sold();
  expect(submit.mock.calls).toMatchObject([[{ total: 25_000 }]]);
});

test("a second bag's weight does not replace the first", async () => {
  const { user } = open();
  scan('2000123012506');
  await user.type(await productBox(), 'thit{Enter}');
  await user.keyboard('{Control>}a{/Control}');
  await user.paste('0.5');
  expect(due()).toBe('210,000');
});

test('a refusal of credit is heard, and can be overruled only for that customer and amount', async () => {
  const refusal = new ApiError(422, { errors: { over_limit: ['Quá hạn mức.'] } });
  const { user, submit, buzzed } = open({ submit: vi.fn().mockRejectedValueOnce(refusal) });
  scan(beer.barcode);
  await user.keyboard('{F4}');
  await user.paste('0912345678');
  await user.keyboard('{Enter}');
  await user.click(await screen.findByRole('button', { name: 'Ghi nợ' }));
  await user.keyboard('{F9}');
  await screen.findByText('Quá hạn mức.');
  expect(buzzed).toHaveBeenCalledOnce();

  scan(beer.barcode);
  expect(screen.queryByRole('alert')).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Bớt 1' }));
  await user.click(within(screen.getByRole('alert')).getByRole('button'));
  expect(submit.mock.lastCall).toMatchObject([{ over_limit: true, total: 15_000 }]);
});

test('says so when a sale is refused after its basket was put on hold', async () => {
  let refuse;
  const { user } = open({ submit: () => new Promise((_, reject) => (refuse = reject)) });
  scan(beer.barcode);
  await user.keyboard('{F9}{F8}');
  refuse(new ApiError(422, { message: 'Sổ đã khoá.' }));
  expect(await screen.findByText('Sổ đã khoá.')).toBeTruthy();
});

test("an emptied basket's discount is not the next customer's", async () => {
  const { user } = open();
  scan(beer.barcode);
  await user.click(screen.getByLabelText('Chiết khấu'));
  await user.paste('10%');
  expect(due()).toBe('13,500');
  await user.click(within(screen.getByRole('listitem')).getAllByRole('button').at(-1));
  scan(beer.barcode);
  expect(due()).toBe('15,000');
});

test('warns of a paid QR after a change to cash, and before its basket is discarded', async () => {
  const data = { feed: 'live', received: 15_000, unbooked: 15_000 };
  let arrive;
  const reply = new Promise((resolve) => (arrive = resolve));
  const { user } = open({ routes: { 'GET /bank-feeds/payment': () => reply } });
  scan(beer.barcode);
  await user.keyboard('{F7}{F7}{F7}{F7}');
  arrive({ data });
  await screen.findByText(/đã chuyển khoản 15,000/);
  await user.click(screen.getByLabelText('Bỏ giỏ'));
  expect(screen.getByRole('dialog').textContent).toContain('đã chuyển khoản 15,000');
});

test("the next customer's scans stay out of a refused basket, and are named", async () => {
  let refuse;
  const { user } = open({ submit: () => new Promise((_, reject) => (refuse = reject)) });
  scan(beer.barcode);
  await user.keyboard('{F9}');
  scan(sweets.barcode);
  refuse(new ApiError(422, { message: 'Sổ đã khoá.' }));
  await screen.findByText(/Sổ đã khoá.*quét lại: Kẹo dừa/);
  expect(due()).toBe('15,000');
});

test("a customer's debt includes unsent credit, and is set against the limit", async () => {
  const body = { agency_id: 7, payments: [{ value: 20_000 }] };
  queued.set([{ kind: 'sale', state: 'waiting', store_id: 1, user_id: 1, total: 50_000, body }]);
  onTestFinished(() => queued.set([]));
  const { user } = open();
  scan(beer.barcode);
  await user.keyboard('{F4}');
  await user.paste('0912345678');
  await user.keyboard('{Enter}');
  await user.click(await screen.findByRole('button', { name: 'Ghi nợ' }));
  expect(screen.getByText(/0912345678.*30,000/)).toBeTruthy();
  expect(screen.getByText(/vượt hạn mức 40,000 là 5,000/)).toBeTruthy();
});

test("signing out forgets the last receipt, and the baskets are their store's alone", async () => {
  const first = open();
  scan(beer.barcode);
  await first.user.keyboard('{F9}');
  await sold();
  scan(sweets.barcode);
  first.unmount();
  forgetLastReceipts();

  const stranger = open({
    user: { ...userWith(), stores: [{ id: 1, business_id: 1, created_at: 'later' }] },
  });
  expect(due()).toBe('0');
  stranger.unmount();
  open();
  expect([due(), screen.queryByLabelText('Lần bán vừa rồi')]).toEqual(['10,000', null]);
});
