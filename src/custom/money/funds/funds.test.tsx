import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fakeServer, pageOf } from '../../../testing/fakeServer';
import { renderScreen, userWith } from '../../../testing/render';
import { CashLedgerPage } from '../cash/CashLedgerPage';

const FUNDS = [
  { id: 1, name: 'Tiền mặt', kind: 'cash', is_default: 1, balance: 100 },
  { id: 2, name: 'VCB', kind: 'banking', is_default: 1, balance: 5_000 },
  { id: 3, name: 'ACB', kind: 'banking', is_default: 0, balance: -70 },
  { id: 4, name: 'Đã đóng', kind: 'banking', is_default: 0, balance: 0, status: 0 },
].map((fund) => ({ store_id: 1, status: 1, ...fund }));
const TOTALS = { openning_balance: 0, total_revenue: 0, total_expense: 0, ending_balance: 9_000 };

function openLedger(user?) {
  const server = fakeServer({
    'GET /funds': () => pageOf(FUNDS),
    'GET /funds/all': () => ({ data: FUNDS }),
    'GET /abilities/ledger': () => ({ ...TOTALS, paginate_data: pageOf([]) }),
    'GET /abilities/ability-report': () => ({ data: { ...TOTALS, funds: { cash: 100, banking: 4_930 } } }),
    'GET /abilities/opening-categories': () => ({ data: ['Số dư đầu kỳ'] }),
    'GET /voucher-categories/all': () => ({ data: [] }),
    'GET /abilities': () => ({ opening_cash: 0, paginate_data: pageOf([]) }),
    'POST /abilities': () => ({ data: { id: 31 } }),
    'POST /abilities/move': () => ({ message: 'Đã chuyển quỹ' }),
  });
  return { server, ...renderScreen(<CashLedgerPage />, { user }) };
}

async function choose(user, label, option) {
  await user.click(await screen.findByRole('combobox', { name: label }));
  expect(screen.queryByRole('option', { name: 'Đã đóng' })).toBeNull();
  await user.click(screen.getByRole('option', { name: option }));
}

async function openTransfer(user) {
  await user.click(await screen.findByRole('button', { name: /Nhập.*đầu kỳ/ }));
  await user.type(await screen.findByRole('textbox', { name: 'Số tiền thu' }), '700');
  expect(screen.queryByRole('combobox', { name: 'Quỹ' })).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Chuyển khoản' }));
}

test('a dialog offers the funds of its kind, and remembers the last', async () => {
  const { server, user } = openLedger();
  await openTransfer(user);
  await choose(user, 'Quỹ', 'ACB');
  await user.click(screen.getByRole('button', { name: 'Lưu' }));
  await openTransfer(user);
  await user.click(screen.getByRole('button', { name: 'Lưu' }));

  await expect.poll(() => server.to('POST /abilities').map(({ body }) => body.fund_id)).toEqual([3, 3]);
});

test('a move goes between any two, and is held against its own fund', async () => {
  const { server, user } = openLedger();
  await user.click(await screen.findByRole('button', { name: 'Chuyển quỹ' }));
  await choose(user, 'Từ quỹ', 'VCB');
  await choose(user, 'Đến quỹ', 'ACB');
  await user.type(screen.getByRole('textbox', { name: 'Số tiền' }), '5001{Enter}');
  await screen.findByText(/sẽ âm 1 VNĐ/);
  await user.click(screen.getByRole('button', { name: 'Vẫn chuyển' }));

  await screen.findByText('Đã chuyển quỹ');
  expect(server.to('POST /abilities/move')[0].body).toMatchObject({
    from: 'banking',
    from_fund_id: 2,
    to_fund_id: 3,
  });
});

test('the ledger warns of a fund below zero, and narrows to it', async () => {
  const { server, user } = openLedger();
  await screen.findByText(/“ACB” đang âm 70 VNĐ/);
  await user.click(screen.getByRole('button', { name: /^ACB/ }));
  await expect.poll(() => server.to('GET /abilities/ledger').at(-1).query.fund_id).toBe('3');
});

test('with the feature off there is only cash and the bank', async () => {
  const { user } = openLedger(userWith({ features: [] }));
  await screen.findByText(/ngân hàng 4,930 VNĐ/);
  await openTransfer(user);
  expect(screen.queryByRole('combobox', { name: 'Quỹ' })).toBeNull();
});
