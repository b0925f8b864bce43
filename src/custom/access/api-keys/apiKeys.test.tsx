import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { apiKeys } from '../../../resources/apiKeys';
import { fakeServer, pageOf } from '../../../testing/fakeServer';
import { renderResource } from '../../../testing/render';
import { hasUnsaved } from '../../../ui/form/leaveGuard';

test.for([
  ['sokho_key_abc', () => screen.findByDisplayValue('sokho_key_abc')],
  [null, () => screen.findByText(/mã không thể hiện lại/)],
])('saving a key shows its token, or that the token is lost: %s', async ([token, findOutcome]) => {
  const server = fakeServer({
    'GET /api-keys': () => pageOf([]),
    'POST /api-keys': () => ({ data: { id: 1, name: 'Web', token }, message: 'Đã lưu' }),
  });
  const { user } = renderResource(apiKeys, '/settings/api-keys');
  await user.click(await screen.findByText('Tạo khoá'));
  await user.click(await screen.findByLabelText('Sản phẩm: Xem'));
  expect(screen.queryByLabelText('Tài khoản: Sửa')).toBeNull();
  await user.type(await screen.findByLabelText(/^Tên/), 'Web{Enter}');
  await findOutcome();
  expect(server.to('POST /api-keys')[0].body).toEqual({ name: 'Web', permissions: ['product-list'] });
});

test('a token that was not copied is not closed or reloaded away unasked', async () => {
  fakeServer({
    'GET /api-keys': () => pageOf([]),
    'POST /api-keys': () => ({ data: { id: 1, name: 'Web', token: 'sokho_key_abc' }, message: 'Đã lưu' }),
  });
  const { user } = renderResource(apiKeys, '/settings/api-keys');
  await user.click(await screen.findByText('Tạo khoá'));
  await user.click(await screen.findByLabelText('Sản phẩm: Xem'));
  await user.type(await screen.findByLabelText(/^Tên/), 'Web{Enter}');
  await screen.findByDisplayValue('sokho_key_abc');
  await user.click(screen.getByText('Đóng'));
  await screen.findByText('Chưa sao chép mã');
  expect(hasUnsaved()).toBe(true);
});
