import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ROLE } from '../../domain/permissions';
import { accessOf } from '../providers/access';
import { dataProvider } from '../providers/dataProvider';
import { queryClient, refreshData } from '../providers/queryClient';
import { getSession } from '../providers/session';
import { fakeServer, pageOf, refusal } from '../testing/fakeServer';
import { renderAt, userWith } from '../testing/render';
import { App } from './App';
import { currentPathOf, menuOf, sectionAt } from './menu';
import { pages as allPages } from './registry';
import { shortcutsAt } from './shortcuts';
import { expiryNotice } from './subscription/expiry';

const SIGN_IN = {
  'GET /setup': () => ({ data: { needed: false } }),
  'GET /auth/get-user': () => ({ data: userWith() }),
  'POST /login': ({ body }) =>
    body.password === 'secret' ? { access_token: 'new' } : refusal(401, { message: 'Sai mật khẩu' }),
};

async function signIn(user, password) {
  const name = await screen.findByLabelText(/Tên đăng nhập/);
  await user.clear(name);
  await user.type(name, 'an');
  await user.clear(screen.getByLabelText(/^Mật khẩu/));
  await user.type(screen.getByLabelText(/^Mật khẩu/), `${password}{Enter}`);
}

test('a visitor signs in and reaches the page that was asked for', async () => {
  fakeServer({ ...SIGN_IN, 'GET /supplier': () => pageOf([]) });
  const { user, address } = renderAt('/suppliers?keyword=bia', <App />, null);
  await signIn(user, 'wrong');
  await screen.findByText('Sai mật khẩu');
  expect(address()).toBe('/auth/login');

  await signIn(user, 'secret');
  await screen.findByRole('heading', { name: 'Nhà cung cấp' });
  expect(address()).toBe('/suppliers?keyword=bia');
});

test('a sign-in that expires while saving keeps the form', async () => {
  fakeServer({ ...SIGN_IN, 'POST /agency/upsert': () => refusal(401, { message: 'Hết phiên' }) });
  const { user, address } = renderAt('/agents/detail', <App />);
  await user.type(await screen.findByLabelText(/Tên đại lý/), 'Minh');
  await user.type(screen.getByLabelText(/Số điện thoại/), '0901');
  await user.type(screen.getByLabelText(/Địa chỉ/), 'Huế{Enter}');

  await signIn(user, 'secret');
  expect((await screen.findByLabelText(/Tên đại lý/)).value).toBe('Minh');
  expect(address()).toBe('/agents/detail');
});

test('a page outside the route set is not found, and a missing permission is named', async () => {
  fakeServer({ 'GET /auth/get-user': () => ({ data: getSession().user }) });
  const sales = renderAt('/suppliers', <App />, userWith({ role: ROLE.salesStaff }));
  await waitFor(() => expect(sales.address()).toBe('/error/404'));
  sales.unmount();

  renderAt('/suppliers', <App />, userWith({ permissions: [] }));
  expect(await screen.findByText('Bạn chưa có quyền xem mục này')).toBeTruthy();
});

test('a profile that the server fails to give signs out at start, and not later', async () => {
  const failing = () => refusal(500, { message: 'Thất bại' });
  fakeServer({ ...SIGN_IN, 'GET /auth/get-user': failing });
  const atStart = renderAt('/error/500', <App />);
  await waitFor(() => expect(getSession()).toEqual({ accessToken: null, user: null }));
  atStart.unmount();

  fakeServer(SIGN_IN);
  renderAt('/error/500', <App />);
  await waitFor(() => expect(queryClient.getQueryState(['user']).status).toBe('success'));
  fakeServer({ 'GET /auth/get-user': failing });
  refreshData();
  await screen.findByText('Thất bại');
  expect(getSession().accessToken).toBe('token');
});

test.each([
  [{ error: 'Cổng đang bảo trì' }, 'Cổng đang bảo trì'],
  [{}, 'Đã có lỗi xảy ra khi đăng nhập'],
])('a sign-in answered with %j says what it can', async (body, message) => {
  fakeServer({ ...SIGN_IN, 'POST /login': () => refusal(502, body) });
  await signIn(renderAt('/auth/login', <App />, null).user, 'secret');
  expect(await screen.findByText(message)).toBeTruthy();
});

const PAGES = [
  {
    path: '/warehouse/receipt/list',
    permission: 'inventory-list',
    menu: { label: 'in', group: 'warehouse', order: 2 },
  },
  {
    path: '/warehouse/list',
    permission: 'inventory-list',
    menu: { label: 'stock', group: 'warehouse', order: 1 },
  },
  {
    path: '/debt/agency',
    permission: 'debt-list',
    audience: 'everyone',
    menu: { label: 'owed', group: 'debt', order: 1 },
  },
  { path: '/stores', audience: 'admin', menu: { label: 'stores', order: 110 } },
];

const labelsOf = (items) =>
  items.map(({ label, children }) => (children ? { [label]: labelsOf(children) } : label));

test.each([
  [{ permissions: ['inventory-list'] }, [{ 'menu.warehouse': ['stock', 'in'] }]],
  [{ role: ROLE.salesStaff }, ['owed']],
  [{ permissions: [] }, []],
])('the menu of %j holds only what it may open', (user, expected) => {
  expect(labelsOf(menuOf(PAGES, accessOf(userWith(user))))).toEqual(expected);
});

test('a detail page marks the nearest menu entry', () => {
  const menu = menuOf(PAGES, accessOf(userWith()));
  expect(currentPathOf(menu, '/warehouse/receipt/detail/7')).toBe('/warehouse/receipt/list');
  expect(currentPathOf(menu, '/my-account')).toBeUndefined();
  const whole = menuOf(allPages, accessOf(userWith()));
  expect(currentPathOf(whole, '/warehouse/stock-card/7')).toBe('/warehouse/list');
  expect(sectionAt(whole, '/lists/units').label).toBe('menu.master_lists');
});

test.each([ROLE.superAdmin, ROLE.owner])(
  'the menu of role %i has at most 21 rows with a group open',
  (role) => {
    const menu = menuOf(allPages, accessOf(userWith({ role })));
    const subscriptionRow = Number(role === ROLE.owner);
    const largest = Math.max(...menu.map(({ children = [] }) => children.length));
    expect(menu.length + subscriptionRow + largest).toBeLessThanOrEqual(21);
  },
);

test('the header offers only the shortcuts that the user can follow', () => {
  const pages = [
    { path: '/orders/detail/:id?', permission: 'order-list' },
    { path: '/orders', permission: 'order-list' },
    { path: '/abilities/receipt-voucher', permission: 'abilities-list' },
  ];
  const pathsAt = (pathname, permissions) =>
    shortcutsAt(pathname, pages, accessOf(userWith({ permissions }))).map(({ path }) => path);

  expect(pathsAt('/dashboard', ['order-list', 'order-create'])).toEqual(['/orders/detail']);
  expect(pathsAt('/dashboard', ['order-list'])).toEqual([]);
  expect(pathsAt('/orders/detail/7', ['order-list'])).toEqual(['/orders']);
  expect(pathsAt('/orders', ['order-list', 'abilities-list'])).toEqual([]);
});

test.each([
  ['2027-01-16', null],
  ['2027-01-17', 'ending'],
  ['2027-01-31', 'ends_today'],
  ['2027-02-01', 'ended'],
])('on %s, the notice of a subscription that runs to 31 January is %s', (day, notice) => {
  expect(expiryNotice('2027-01-31', day)).toBe(notice);
});

test('a refused call reads the user again, so that the menu follows its role', async () => {
  let user = userWith();
  const server = fakeServer({
    'GET /auth/get-user': () => ({ data: user }),
    'GET /supplier': () => pageOf([]),
    'GET /brands': () => refusal(403, { message: 'Không có quyền' }),
  });
  const view = renderAt('/suppliers', <App />, user);
  await view.user.click(await screen.findByRole('button', { name: 'Menu chính' }));
  await screen.findByRole('link', { name: 'Đại lý' });
  await waitFor(() => expect(server.to('GET /auth/get-user')).toHaveLength(1));

  user = userWith({ permissions: ['supplier-list'] });
  await expect(dataProvider.read('/brands')).rejects.toThrow('Không có quyền');
  await waitFor(() => expect(screen.queryByRole('link', { name: 'Đại lý' })).toBeNull());
});

test.each([
  ['/agencies?name=Minh', ROLE.owner, '/agents?name=Minh'],
  ['/agencies/create', ROLE.owner, '/agents/detail'],
  ['/agencies/7', ROLE.owner, '/agents/detail/7'],
  ['/orders/create', ROLE.salesStaff, '/my-orders/detail'],
  ['/suppliers/7', ROLE.salesStaff, '/error/404'],
  ['/agencies/nonsense', ROLE.owner, '/error/404'],
])("react-admin's address %s leads role %i to %s", async (url, role, expected) => {
  fakeServer({ 'GET /auth/get-user': () => ({ data: getSession().user }) });
  const { address } = renderAt(url, <App />, userWith({ role }));
  await waitFor(() => expect(address()).toBe(expected));
});

test('a resource that is edited in a dialog opens it over its list', async () => {
  fakeServer({
    ...SIGN_IN,
    'GET /supplier': () => pageOf([]),
    'GET /supplier/7': () => ({ data: { id: 7, name: 'Bia Huế' } }),
  });
  const { user, address } = renderAt('/suppliers/7', <App />);
  await screen.findByRole('dialog', { name: 'Bia Huế' });
  await user.click(screen.getByRole('button', { name: 'Huỷ' }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(address()).toBe('/suppliers');
});

test('the address of a new record opens no dialog for a user who may not add one', async () => {
  const reader = userWith({ permissions: ['supplier-list'] });
  fakeServer({
    'GET /auth/get-user': () => ({ data: reader }),
    'GET /supplier': () => pageOf([{ id: 7, name: 'Bia Huế' }]),
  });
  renderAt('/suppliers/create', <App />, reader);
  await screen.findByText('Bia Huế');
  expect(screen.queryByRole('dialog')).toBeNull();
});
