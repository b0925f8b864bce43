import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ROLE } from '../../../domain/permissions';
import { refreshData } from '../../providers/queryClient';
import { fakeServer, pageOf } from '../../testing/fakeServer';
import { renderAt, userWith } from '../../testing/render';
import { App } from '../App';

const AGENT = { id: 7, store_id: 2, version: 1, name: 'Tạp hoá Lan', phone: '0901', address: 'Huế', debt: 0 };

function open(url, signedIn = userWith({ stores: 3 })) {
  const account = { now: signedIn };
  const server = fakeServer({
    'GET /auth/get-user': () => ({ data: account.now }),
    'GET /agency': () => pageOf([AGENT]),
    'GET /agency/7': () => ({ data: AGENT }),
    'POST /agency/upsert': () => ({ data: AGENT }),
  });
  const view = renderAt(url, <App />, signedIn);
  async function switchTo(name) {
    await view.user.click(await switcher());
    await view.user.click(await screen.findByRole('menuitemradio', { name }));
  }
  return { ...view, account, server, switchTo, listed: () => server.to('GET /agency').at(-1)?.query };
}

const switcher = (name = '') => screen.findByRole('button', { name: new RegExp(`^Đổi cửa hàng: ${name}`) });

test('a list follows the switcher, keeps its search, and drops the records of the former store', async () => {
  const { switchTo, listed, address } = open('/agents?name=lan&sales_id=4');
  await switcher('Tất cả cửa hàng');
  await screen.findByText('Tạp hoá Lan');
  expect(listed().store_id).toBeUndefined();

  await switchTo('Cửa hàng 2');
  await waitFor(() => expect(address()).toBe('/agents?name=lan'));
  await screen.findByText('Tạp hoá Lan');
  expect(listed()).toMatchObject({ store_id: '2', name: 'lan' });
});

test('a link or a record shows its own store, and leaves the choice alone', async () => {
  localStorage.setItem('sokho.store.1', '1');
  const { router, listed, switchTo, address } = open('/agents?store_id=3');
  await switcher('Cửa hàng 3');
  await waitFor(() => expect(listed()?.store_id).toBe('3'));

  await router.navigate('/agents/detail/7');
  await switcher('Cửa hàng 2');
  // Another tab's choice.
  localStorage.setItem('sokho.store.1', '3');
  await router.navigate('/agents');
  await switcher('Cửa hàng 1');

  await router.navigate('/agents/detail/7');
  await switcher('Cửa hàng 2');
  await switchTo('Tất cả cửa hàng');
  await waitFor(() => expect(address()).toBe('/agents'));
});

test('a new record goes to the store in the header, and a switch asks before it drops what was typed', async () => {
  const { user, switchTo, server } = open('/agents/detail');
  await user.type(await screen.findByLabelText(/Tên đại lý/), 'Minh');
  await switchTo('Cửa hàng 3');
  await user.click(await screen.findByRole('button', { name: 'Ở lại' }));
  await switcher('Cửa hàng 1');
  expect(screen.getByLabelText(/Tên đại lý/).value).toBe('Minh');

  await switchTo('Cửa hàng 3');
  await user.click(await screen.findByRole('button', { name: 'Bỏ thay đổi' }));
  await switcher('Cửa hàng 3');
  await user.type(screen.getByLabelText(/Tên đại lý/), 'An');
  await user.type(screen.getByLabelText(/Số điện thoại/), '0901');
  await user.type(screen.getByLabelText(/Địa chỉ/), 'Huế{Enter}');
  await waitFor(() =>
    expect(server.to('POST /agency/upsert')[0]?.body).toMatchObject({ store_id: 3, name: 'An' }),
  );
});

test('a store that is taken away is said to be, and one store has no switcher', async () => {
  localStorage.setItem('sokho.store.1', '2');
  const { account, listed } = open('/agents');
  await screen.findByText('Tạp hoá Lan');
  account.now = userWith();
  refreshData();

  await screen.findByText(/Bạn không có quyền vào cửa hàng/);
  await waitFor(() => expect(listed().store_id).toBeUndefined());
  expect(within(screen.getByRole('banner')).getByText('Cửa hàng 1').closest('button')).toBeNull();
});

test('the Super Admin finds one of hundreds of stores by typing', async () => {
  const { user, listed } = open('/agents', userWith({ role: ROLE.superAdmin, stores: 300 }));
  await user.click(await switcher());
  await screen.findByText(/Còn 270 cửa hàng/);
  await user.keyboard('hang 287{Enter}');
  await waitFor(() => expect(listed()?.store_id).toBe('287'));
});
