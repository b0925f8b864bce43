import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { DUE_BANDS } from '../../../../domain/due-dates';
import { ROLE } from '../../../../domain/permissions';
import { AGE_BANDS } from '../../../../domain/settlement';
import { fakeServer, pageOf } from '../../../testing/fakeServer';
import { renderScreen, userWith } from '../../../testing/render';
import { AgencyDebtPage } from './AgencyDebtPage';
import { SupplierDebtPage } from './SupplierDebtPage';

const AGES = Object.fromEntries([...AGE_BANDS, ...DUE_BANDS].map(({ name }) => [name, 0]));
const PARTY = { id: 7, store_id: 2, name: 'Hưng Thịnh', address: '12 Lê Lợi', debt: 900, ...AGES };
const report = () => ({ paginate_data: pageOf([PARTY]), total_debt: 900, total_advances: 0, ...AGES });

test("a supplier is paid in the supplier's own store", async () => {
  const server = fakeServer({
    'GET /supplier/debt-report': report,
    'GET /common/get-supplier-options': () => ({ data: pageOf([PARTY]) }),
    'POST /abilities': () => ({ data: { id: 31 } }),
  });
  const { user } = renderScreen(<SupplierDebtPage />, { user: userWith({ stores: 2 }) });
  await user.click(await screen.findByRole('button', { name: 'Trả tiền' }));
  await user.keyboard('300{Enter}');
  await screen.findByText('Tạo phiếu chi thành công!');
  expect(server.to('POST /abilities')[0].body).toMatchObject({
    type: 'payment_voucher',
    store_id: 2,
    supplier_id: 7,
    value: 300,
  });
});

test('sales staff see what they hold, and collect without a date or another counterpart', async () => {
  fakeServer({
    'GET /agency/debt-report': report,
    'GET /abilities/not-handed-in': () => ({ data: [{ id: 1, name: 'An', count: 2, total: 500 }] }),
  });
  const { user } = renderScreen(<AgencyDebtPage />, { user: userWith({ role: ROLE.salesStaff }) });
  await screen.findByText('An chưa nộp quỹ 500 VNĐ (2 phiếu).');
  await user.click(await screen.findByRole('button', { name: 'Thu tiền' }));
  await screen.findByRole('textbox', { name: 'Số tiền thu' });
  expect(screen.queryByLabelText('Ngày')).toBeNull();
  expect(screen.queryByRole('button', { name: 'Thu khác' })).toBeNull();
});
