import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ROLE } from '../../../domain/permissions';
import { agencies } from '../../resources/agencies';
import { fakeServer, pageOf } from '../../testing/fakeServer';
import { renderResource, userWith } from '../../testing/render';

const AGENT = { id: 7, store_id: 1, version: 1, status: 1, name: 'Lan', phone: '0905550104', address: 'Huế' };
const OWED = { debt: 900, debt_elsewhere: 200, credit_limit: 1_000 };

function open(address, user) {
  const agent = { ...AGENT, ...OWED };
  const server = fakeServer({
    'GET /agency': () => pageOf([agent]),
    'GET /agency/7': () => ({ data: agent }),
    'GET /agency/7/activity': () => ({ data: { overdue: 0, last_date: null, usual_days: null } }),
    'GET /agents/products': () => pageOf([]),
    'GET /orders': () => pageOf([]),
    'GET /abilities': () => ({ paginate_data: pageOf([]) }),
    'POST /agency/upsert': ({ body }) => ({ data: { ...agent, ...body, version: 2 } }),
  });
  return { server, ...renderResource(agencies, address, user) };
}

const tab = (name) => screen.findByRole('tab', { name });

test('a row opens the activity, and what is typed in the form outlasts a change of tab', async () => {
  const { server, user, address } = open('/agents');
  await user.click(await screen.findByRole('link', { name: 'Lan' }));
  await screen.findByText('Vượt hạn mức 100');
  expect(screen.queryByLabelText(/Địa chỉ/)).toBeNull();

  await user.click(await tab('Thông tin'));
  await user.type(await screen.findByLabelText(/Địa chỉ/), ' mới');
  expect(address()).toBe('/agents/detail/7');
  await user.click(await tab('Tổng quan'));
  await screen.findByTitle('Dữ liệu chưa được lưu');
  await user.click(screen.getByRole('link', { name: 'Quay lại' }));
  await user.click(await screen.findByText('Ở lại'));

  await user.click(await tab('Thông tin'));
  await user.click(await screen.findByText('Lưu'));
  await waitFor(() =>
    expect(server.to('POST /agency/upsert')[0]?.body).toMatchObject({ address: 'Huế mới' }),
  );
});

test.each([
  [{ permissions: ['customer-list'], features: [] }, ['Hàng đã mua', 'Thông tin', 'Lịch sử']],
  [{ role: ROLE.salesStaff }, ['Đơn hàng', 'Hàng đã mua', 'Thanh toán', 'Công nợ', 'Vỏ', 'Thông tin']],
])(
  'the tabs follow the role and the features, and a closed one gives the overview: %j',
  async (who, tabs) => {
    open('/agents/detail/7?tab=returns', userWith(who));
    await screen.findByText('Vượt hạn mức 100');
    expect(screen.getAllByRole('tab').map((each) => each.textContent)).toEqual(['Tổng quan', ...tabs]);
  },
);
