import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fakeServer, refusal } from '../../../testing/fakeServer';
import { renderScreen } from '../../../testing/render';
import { PhoneSection } from './PhoneSection';
import { ProviderSection } from './ProviderSection';

test('a change that clears something is sent again only once it is accepted', async () => {
  const provider = { mode: 'test', fixed_by: null, kind_fixed_by: null };
  const server = fakeServer({
    'PUT /server-settings/invoicing': ({ body }) =>
      body.confirm
        ? { data: { ...provider, mode: 'live' }, message: 'Đã lưu' }
        : refusal(422, { message: 'Sẽ xoá hoá đơn mẫu', errors: { confirm: ['Sẽ xoá hoá đơn mẫu'] } }),
  });
  const { user } = renderScreen(<ProviderSection name="invoicing" provider={provider} />);
  await user.click(await screen.findByRole('button', { name: 'Dùng thật' }));
  await user.click(screen.getByRole('button', { name: 'Lưu' }));
  await screen.findByText('Sẽ xoá hoá đơn mẫu');
  await user.click(await screen.findByRole('checkbox', { name: /Tôi hiểu/ }));
  await user.click(await screen.findByRole('button', { name: 'Lưu' }));
  await screen.findByText('Đã lưu');
  expect(server.to('PUT /server-settings/invoicing').map(({ body }) => body.confirm)).toEqual([false, true]);
});

test('each network has its code, or the reason why it has none', async () => {
  const entrances = [
    { name: 'Wi-Fi', url: 'http://192.168.1.23:3000', failure: null },
    { name: 'Ethernet', url: 'http://10.0.0.7:3000', failure: 'EADDRINUSE' },
  ];
  fakeServer({
    'GET /server-settings/network': () => ({ data: { is_open: true, fixed_by: null, entrances } }),
  });
  const { user } = renderScreen(<PhoneSection />);
  await screen.findByRole('img', { name: 'Mã QR của http://192.168.1.23:3000' });
  await user.click(screen.getByRole('combobox'));
  await user.click(await screen.findByRole('option', { name: /Ethernet/ }));
  await screen.findByText(/Không mở được http:\/\/10.0.0.7:3000/);
  expect(screen.queryByAltText(/Mã QR/)).toBeNull();
});
