import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { CRATES } from '../../testing/crates';
import { fakeServer, pageOf } from '../../testing/fakeServer';
import { renderScreen, userWith } from '../../testing/render';
import { ACTIVE_CHOICES, YES_OR_NO } from '../../ui/choices';
import { defineList } from '../define';
import { choice, dateRange, flag, picker, search } from '../fields';
import { ListPage } from '../ListPage';

const list = defineList({
  name: 'crates',
  api: { list: '/crates' },
  columns: ['name', 'debt', { field: 'note', hidden: true }],
  tabs: 'status',
  filters: {
    keyword: search(),
    date: dateRange('today'),
    status: choice(ACTIVE_CHOICES),
    agency_id: picker('/common/get-agency-options'),
    paid: choice(YES_OR_NO),
    is_default: flag({ feature: 'funds' }),
  },
});

async function openList({ url = '/', views = [], user } = {}) {
  const server = fakeServer({
    'GET /crates': () => ({ data: CRATES, meta: { total: 34, counts: { all: 1_200, 1: 1_166, 0: 34 } } }),
    'GET /common/get-agency-options': () => ({ data: pageOf([]) }),
    'GET /saved-views': () => ({ data: views }),
    'POST /saved-views': ({ body }) => ({ data: (views[0] = { id: 5, ...body }) }),
    'PUT /saved-views/5': ({ body }) => ({ data: (views[0] = { ...views[0], ...body }) }),
    'DELETE /saved-views/5': () => ({ data: views.pop() && null }),
  });
  const view = renderScreen(<ListPage list={list} />, { url, user });
  await screen.findByRole('table');
  const press = async (role, name) => view.user.click(await screen.findByRole(role, { name }));
  async function inViews(role, name) {
    await press('button', /^Chế độ xem/);
    await press(role, name);
  }
  return { ...view, press, inViews, sent: () => server.to('GET /crates').at(-1).query };
}

const textsOf = (role) => screen.getAllByRole(role).map((element) => element.textContent);

test('tabs count their rows, and a filter behind the button stays in sight', async () => {
  const { press, sent, address } = await openList();
  expect(textsOf('tab')).toEqual(['Tất cả 1,200', 'Đang hoạt động 1,166', 'Ngừng hoạt động 34']);
  await press('tab', /Ngừng/);
  expect(sent()).toMatchObject({ status: '0', count_by: 'status' });

  await press('button', 'Bộ lọc');
  await press('checkbox', 'Mặc định');
  await press('button', 'Xong');
  expect(sent().is_default).toBe('1');
  await press('button', 'Bỏ lọc Mặc định');
  expect(address()).toBe('/?status=0');
});

test('the size of a page outlasts its address', async () => {
  const { press, router, sent } = await openList();
  await press('combobox', 'Số dòng mỗi trang');
  await press('option', '50 / trang');
  await router.navigate('/?keyword=bia');
  await waitFor(() => expect(sent()).toMatchObject({ keyword: 'bia', per_page: '50' }));
});

test('a view keeps its filters, order and columns, and "this month" moves on even if saved on the 1st', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-01T05:00:00Z'), shouldAdvanceTime: true });
  const views = [];
  const first = await openList({
    url: '/?status=0&sort_by=debt&sort_direction=desc&columns=-name,note',
    views,
  });
  await first.press('button', /^Chọn khoảng thời gian/);
  await first.press('menuitem', 'Tháng này');
  await first.inViews('menuitem', 'Lưu thành chế độ xem mới');
  await first.user.type(await screen.findByRole('textbox', { name: /^Tên/ }), 'Nợ lớn{Enter}');
  await screen.findByRole('button', { name: 'Chế độ xem: Nợ lớn' });
  first.unmount();

  vi.setSystemTime(new Date('2026-04-09T05:00:00Z'));
  const { inViews, press, sent, user, address } = await openList({ views });
  await inViews('menuitemradio', 'Nợ lớn');
  const days = { 'date[startDate]': '2026-04-01', 'date[endDate]': '2026-04-09' };
  expect(sent()).toMatchObject({ ...days, status: '0', sort_by: 'debt', sort_direction: 'desc' });
  expect(textsOf('columnheader')).toEqual(['Công nợ', 'Ghi chú']);

  await press('tab', /Tất cả/);
  await screen.findByRole('button', { name: 'Chế độ xem: Nợ lớn · đã sửa' });
  await inViews('menuitem', 'Lưu thay đổi');
  await screen.findByRole('button', { name: 'Chế độ xem: Nợ lớn' });
  expect(views[0].query).not.toContain('status');
  await inViews('menuitem', 'Đổi tên');
  await user.type(await screen.findByRole('textbox', { name: /^Tên/ }), ' nhất{Enter}');
  await screen.findByRole('button', { name: 'Chế độ xem: Nợ lớn nhất' });

  await inViews('menuitem', 'Xoá');
  await user.click(within(screen.getByRole('dialog', { name: /^Xoá/ })).getByRole('button', { name: 'Xoá' }));
  await waitFor(() => expect(address()).toBe('/'));
  expect([views, textsOf('columnheader')]).toEqual([[], ['Tên', 'Công nợ']]);
});

test('a view says what it has lost, and never hides a filter that still narrows it', async () => {
  const query = 'agency_id=9&is_default=1&sort_by=gone&columns=gone,-name,-debt';
  const views = [{ id: 5, list: '/crates resources.crates', name: 'Cũ', query }];
  const { inViews, press, sent } = await openList({ views, user: userWith({ features: [] }) });
  await inViews('menuitemradio', 'Cũ');
  await screen.findByText(/không còn dùng được/);
  expect([sent().agency_id, sent().is_default, sent().sort_by]).toEqual(['9', undefined, undefined]);
  expect(textsOf('columnheader')).toEqual(['Tên']);

  await press('button', 'Bỏ lọc Đại lý: không còn ở đây');
  expect(sent()).not.toHaveProperty('agency_id');
});
