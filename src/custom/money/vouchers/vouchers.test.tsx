import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { today } from '../../../../domain/dates';
import { vouchers } from '../../../resources/vouchers';
import { fakeServer, pageOf, refusal } from '../../../testing/fakeServer';
import { renderResource, userWith } from '../../../testing/render';

const AGENT = { id: 7, name: 'Tạp hoá Lan', phone: '0901', address: '12 Lê Lợi', debt: 1_000_000 };
const RECEIPT = {
  id: 31,
  code: 'PT000031',
  type: 'receipt_voucher',
  status: 'approved',
  date: '2026-03-02',
  created_at: '2026-03-02T03:00:00Z',
  created_by_name: 'Nam',
  name: 'Chị Lan',
  agency: AGENT,
  value: 400_000,
  payment_method: 'cash',
  collector_name: 'Nam',
  handed_in: false,
};

/** Answers each save in turn; an Error stands for a lost connection. */
function serverAnswering(...answers) {
  const server = fakeServer({
    'GET /abilities': () => ({ paginate_data: pageOf([RECEIPT], 25), sub_total: 400_000, opening_cash: 0 }),
    'GET /abilities/31': () => ({ data: RECEIPT }),
    'GET /abilities/not-handed-in': () => ({ data: [{ id: 5, name: 'Nam', count: 1, total: 400_000 }] }),
    'GET /common/get-agency-options': () => ({ data: pageOf([AGENT]) }),
    'GET /orders': () =>
      pageOf([{ id: 9, code: 'DH000009', date: '2026-03-01', remaining: 600_000, agency: AGENT }]),
    'GET /voucher-categories/all': () => ({ data: [{ id: 1, name: 'Rút vốn', counts_in_profit: 0 }] }),
    'GET /abilities/opening-categories': () => ({ data: ['Số dư đầu kỳ'] }),
    'POST /abilities': () =>
      answers[0] instanceof Error ? Promise.reject(answers.shift()) : answers.shift(),
    'POST /abilities/hand-in': () => ({ message: 'Đã xác nhận' }),
  });
  return { ...server, saves: () => server.to('POST /abilities') };
}

const field = (name) => screen.findByRole('textbox', { name });
const button = (name) => screen.findByRole('button', { name });
const figure = (label) => screen.getByText(label).nextSibling.textContent;

async function open(url, create) {
  const view = renderResource(vouchers, url);
  await view.user.click(await button(create));
  await button('Lưu');
  return view;
}

async function choose(user, picker, option) {
  await user.click(await screen.findByRole('combobox', { name: picker }));
  await user.click(await screen.findByRole('option', { name: option }));
}

test('a receipt needs an agent, an amount and a name', async () => {
  const server = serverAnswering();
  const { user } = await open('/abilities/receipt-voucher', 'Tạo phiếu thu');
  await user.click(await button('Lưu'));
  for (const message of ['Vui lòng chọn đại lý', 'Vui lòng nhập giá trị', 'Vui lòng nhập tên'])
    await screen.findByText(message);
  expect(server.saves()).toEqual([]);
});

test('a receipt shows what stays owed, names its order, asks about a booked transfer, and returns the list to its first page', async () => {
  const server = serverAnswering({ data: { ...RECEIPT, date: today() } });
  const { user, address } = await open('/abilities/receipt-voucher?page=2', 'Tạo phiếu thu');
  await choose(user, 'Đại lý', /Tạp hoá Lan/);
  await user.type(await field('Số tiền thu'), '400.000');
  expect([figure('Nợ cũ'), figure('Nợ còn lại')]).toEqual(['1,000,000 VNĐ', '600,000 VNĐ']);
  await choose(user, /Trả cho đơn hàng/, /DH000009/);
  await user.click(await button('Chuyển khoản'));
  await user.click(await button('Lưu'));

  await screen.findByText(/400,000 VNĐ của người này đã có phiếu \(PT000031/);
  expect(server.to('GET /abilities').at(-1).query).toMatchObject({
    agency_id: '7',
    value: '400000',
    on_statement: '1',
  });
  expect(server.saves()).toEqual([]);
  await user.click(await button('Vẫn lưu'));
  await screen.findByText('Tạo phiếu thu thành công!');
  expect(server.saves()[0].body).toMatchObject({
    type: 'receipt_voucher',
    agency_id: 7,
    order_id: 9,
    name: AGENT.name,
    address: AGENT.address,
    value: 400_000,
    payment_method: 'banking',
  });
  expect(address()).toBe('/abilities/receipt-voucher');
});

test.each([
  ['', '?date[startDate]=2026-03-02'],
  ['?date[startDate]=&date[endDate]=', '?date[startDate]=&date[endDate]='],
  [
    '?date[startDate]=2026-01-01&date[endDate]=2026-01-31',
    '?date[startDate]=2026-01-01&date[endDate]=2026-03-02',
  ],
])('the list at "%s" takes in the day of a back-dated voucher', async (before, after) => {
  serverAnswering({ data: RECEIPT });
  const { user, address } = await open(`/abilities/receipt-voucher${before}`, 'Tạo phiếu thu');
  await choose(user, 'Đại lý', /Tạp hoá Lan/);
  await user.type(await field('Số tiền thu'), '400{Enter}');
  await screen.findByText('Tạo phiếu thu thành công!');
  expect(decodeURI(address())).toBe(`/abilities/receipt-voucher${after}`);
});

test('a refund raises the debt, and an expense chosen after it names no agent', async () => {
  const server = serverAnswering({ data: RECEIPT });
  const { user } = await open('/abilities/payment-voucher', 'Tạo phiếu chi');
  await user.click(await button('Hoàn tiền đại lý'));
  await choose(user, 'Đại lý', /Tạp hoá Lan/);
  await user.type(await field('Số tiền chi'), '50000');
  expect(figure('Nợ còn lại')).toBe('1,050,000 VNĐ');

  await user.click(await button('Chi khác'));
  await choose(user, 'Khoản mục', 'Rút vốn');
  await screen.findByText('Không tính vào lợi nhuận.');
  await user.type(await field('Người nhận'), 'An{Enter}');
  await screen.findByText('Tạo phiếu chi thành công!');
  const [{ body }] = server.saves();
  expect(body).toMatchObject({ category: 'Rút vốn', name: 'An', address: '', value: 50_000 });
  expect(body).not.toHaveProperty('agency_id');
});

test('a voucher keeps its key over a lost connection, a reload and a refusal', async () => {
  const refused = refusal(422, { message: 'Sai', errors: { date: ['Kỳ này đã khoá sổ'] } });
  const server = serverAnswering(new TypeError('offline'), refused, { data: RECEIPT });
  const first = await open('/abilities/receipt-voucher', 'Tạo phiếu thu');
  await choose(first.user, 'Đại lý', /Tạp hoá Lan/);
  await first.user.click(await button('Thu toàn bộ'));
  await first.user.click(await button('Lưu'));
  await screen.findByText(/Không kết nối được/);
  first.unmount();

  const { user } = await open('/abilities/receipt-voucher', 'Tạo phiếu thu');
  await user.click(await button('Lưu'));
  await screen.findByText('Kỳ này đã khoá sổ');
  await user.click(await button('Lưu'));
  await screen.findByText('Tạo phiếu thu thành công!');
  const [lost, repeated, next] = server.saves();
  expect(lost.body).toMatchObject({ agency_id: 7, value: 1_000_000 });
  expect(repeated).toEqual(lost);
  expect(next.headers).toEqual(lost.headers);
});

test('a voucher that is edited after a lost reply is saved as a second one only on purpose', async () => {
  const reused = () => refusal(422, { errors: { idempotency_key: ['Lần gửi trước đã được lưu'] } });
  const server = serverAnswering(new TypeError('offline'), reused(), reused(), { data: RECEIPT });
  const { user } = await open('/abilities/receipt-voucher', 'Tạo phiếu thu');
  await choose(user, 'Đại lý', /Tạp hoá Lan/);
  await user.type(await field('Số tiền thu'), '400{Enter}');
  await screen.findByText(/Không kết nối được/);
  for (const typed of ['0{Enter}', '{Enter}']) {
    await user.type(await field('Số tiền thu'), typed);
    await button('Tôi muốn lưu thêm lần nữa');
  }
  await user.click(await button('Tôi muốn lưu thêm lần nữa'));
  await user.click(await button('Lưu'));

  await screen.findByText('Tạo phiếu thu thành công!');
  const [lost, ...later] = server.saves().map(({ headers }) => JSON.stringify(headers));
  expect(later.map((headers) => headers === lost)).toEqual([true, true, false]);
});

test("a collector's money is confirmed for the receipts that were shown", async () => {
  const server = serverAnswering();
  const { user } = renderResource(vouchers, '/abilities/receipt-voucher');
  await screen.findByText('Nam chưa nộp quỹ 400,000 VNĐ (1 phiếu).');
  await user.click(await button('Xem'));
  await user.click(await button('Xác nhận nộp quỹ'));
  await screen.findByText(/tiền mặt 400,000 VNĐ, chuyển khoản 0 VNĐ/);
  await user.click(await button('Đã nhận đủ'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(server.to('POST /abilities/hand-in').map(({ body }) => body)).toEqual([{ ids: [31] }]);
});

test('someone who may only read can neither cancel nor confirm', async () => {
  serverAnswering();
  const { user } = renderResource(
    vouchers,
    '/abilities/receipt-voucher',
    userWith({ permissions: ['abilities-list'] }),
  );
  await user.click(await button('PT000031'));
  const dialog = within(await screen.findByRole('dialog', { name: 'Phiếu thu PT000031' }));
  expect(dialog.getByText('Chưa nộp quỹ')).toBeTruthy();
  expect(dialog.queryByRole('button', { name: /Huỷ phiếu|Xác nhận/ })).toBeNull();
});

test('a refusal is repeated in a toast, and a fault of the server names whom to ask', async () => {
  serverAnswering(
    refusal(422, { errors: { value: ['Số tiền quá lớn.'], name: ['Tên quá dài.'] } }),
    refusal(500, { message: 'Thất bại' }),
  );
  const { user } = await open('/abilities/receipt-voucher', 'Tạo phiếu thu');
  await choose(user, 'Đại lý', /Tạp hoá Lan/);
  await user.type(await field('Số tiền thu'), '400{Enter}');
  await screen.findByText('Số tiền quá lớn. Tên quá dài.');
  expect(screen.getByText('Vui lòng kiểm tra dữ liệu nhập!')).toBeTruthy();

  await user.click(await button('Lưu'));
  expect(await screen.findByText(/Đã có lỗi xảy ra vui lòng liên hệ Admin/)).toBeTruthy();
});
