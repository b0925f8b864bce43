import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fakeServer, pageOf } from '../../testing/fakeServer';
import { renderScreen } from '../../testing/render';
import { CashLedgerPage } from './CashLedgerPage';

const TOTALS = { openning_balance: 100, total_revenue: 2_000, total_expense: 2_500, ending_balance: -400 };
const ENTRY = {
  id: 1,
  code: 'PC000001',
  type: 'payment_voucher',
  date: '2026-03-02',
  amount: 700,
  balance: -400,
};

function openLedger() {
  const server = fakeServer({
    'GET /abilities/ledger': () => ({ ...TOTALS, paginate_data: pageOf([{ ...ENTRY, is_reversal: true }]) }),
    'GET /abilities/ability-report': () => ({ data: { funds: { cash: -900, banking: 500 } } }),
    'POST /abilities/move': () => ({ message: 'Đã chuyển quỹ' }),
  });
  return { server, ...renderScreen(<CashLedgerPage />) };
}

test('the ledger gives five totals, marks a cancellation and warns of the fund below zero', async () => {
  openLedger();
  await screen.findByText('Huỷ phiếu chi');
  const totals = screen.getAllByRole('definition').map(({ textContent }) => textContent);
  expect(totals).toEqual(['100 VNĐ', '2,000 VNĐ', '2,500 VNĐ', '-500 VNĐ', '-400 VNĐ']);
  expect((await screen.findByRole('alert')).textContent).toContain('Quỹ tiền mặt đang âm 900 VNĐ');
});

test('money is drawn from the bank', async () => {
  const { server, user } = openLedger();
  await user.click(await screen.findByRole('button', { name: 'Chuyển quỹ' }));
  await user.click(screen.getByRole('button', { name: 'Rút về tiền mặt' }));
  await user.type(screen.getByRole('textbox', { name: 'Số tiền' }), '500{Enter}');
  await screen.findByText('Đã chuyển quỹ');
  expect(server.to('POST /abilities/move')[0].body).toMatchObject({ from: 'banking', value: 500 });
});
