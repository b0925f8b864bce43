import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { CRATES, crates } from '../testing/crates';
import { fakeServer, pageOf, refusal } from '../testing/fakeServer';
import { renderResource, renderScreen, userWith } from '../testing/render';
import { DataList } from './DataList';

const listed = () => ({ paginate_data: pageOf(CRATES, 34), total_debt: 9_750_000 });

async function openList({ url = '/crates', user, routes } = {}) {
  const server = fakeServer({ 'GET /crates': listed, ...routes });
  const view = renderResource(crates, url, user);
  await screen.findByText('Két bia');
  return { ...view, server, sent: () => server.to('GET /crates').at(-1).query };
}

const button = (name) => screen.getByRole('button', { name });

test('shows formatted rows, the totals of all pages and the range', async () => {
  const { sent, address } = await openList();
  expect(screen.getByText('1,500,000')).toBeTruthy();
  expect(screen.getByText('Tổng nợ').nextSibling.textContent).toBe('9,750,000 VNĐ');
  expect(screen.getByText('Hiển thị 1 đến 10 trong 34 bản ghi')).toBeTruthy();
  expect(sent()).toEqual({ status: '1', page: '1', per_page: '10' });
  expect(address()).toBe('/crates');
});

test('a heading sorts ascending, descending and then not at all', async () => {
  const { user, address, sent } = await openList();
  await user.click(button('Công nợ'));
  expect(address()).toBe('/crates?sort_by=debt&sort_direction=asc');
  await user.click(button('Công nợ'));
  expect(sent()).toMatchObject({ sort_by: 'debt', sort_direction: 'desc' });
  await user.click(button('Công nợ'));
  expect(address()).toBe('/crates');
  expect(sent()).not.toHaveProperty('sort_by');
});

test('the address restores a list, and a new search returns to the first page', async () => {
  const { user, address, sent } = await openList({
    url: '/crates?page=2&per_page=20&date[startDate]=2026-03-01',
  });
  expect(sent()).toEqual({ page: '2', per_page: '20', status: '1', 'date[startDate]': '2026-03-01' });
  await user.type(screen.getByRole('searchbox'), 'bia');
  await waitFor(() => expect(address()).toBe('/crates?per_page=20&date[startDate]=2026-03-01&keyword=bia'));

  await user.click(button('Đặt lại bộ lọc'));
  expect(address()).toBe('/crates?per_page=20');
  expect(screen.getByRole('searchbox').value).toBe('');
});

test('a filter with a default can be emptied', async () => {
  const { user, address, sent } = await openList();
  await user.click(screen.getByRole('combobox', { name: /Trạng thái/ }));
  await user.click(screen.getByRole('option', { name: 'Tất cả' }));
  expect(address()).toBe('/crates?status=');
  expect(sent()).not.toHaveProperty('status');
});

test('nonsense in the address falls back to what exists', async () => {
  const { address, sent } = await openList({ url: '/crates?page=99&per_page=7&sort_by=secret' });
  await waitFor(() => expect(address()).toContain('page=4'));
  expect(sent()).toEqual({ status: '1', page: '4', per_page: '10' });
});

test('the column chooser turns columns on and off', async () => {
  const { user } = await openList();
  await user.click(button('Chọn cột hiển thị'));
  await user.click(screen.getByRole('checkbox', { name: 'Ghi chú' }));
  await user.click(screen.getByRole('checkbox', { name: 'Công nợ' }));
  await user.click(button('Xong'));
  expect(
    screen
      .getAllByRole('columnheader')
      .map((cell) => cell.textContent)
      .filter(Boolean),
  ).toEqual(['Tên', 'Giá vốn', 'Ghi chú']);
});

test('a reader without cost-list sees no cost and nothing that writes', async () => {
  await openList({ user: userWith({ permissions: ['product-list'] }) });
  expect(screen.queryByText('Giá vốn')).toBeNull();
  expect(screen.queryByRole('button', { name: /Thêm mới|Sửa|Xoá/ })).toBeNull();
  expect(screen.queryByRole('checkbox')).toBeNull();
});

test('bulk delete asks first, spares the built-in row and shows a refusal', async () => {
  const routes = { 'DELETE /crates/destroy': () => refusal(409, { message: 'Đã có chứng từ' }) };
  const { user, server } = await openList({ routes });
  await user.click(await screen.findByRole('checkbox', { name: 'Chọn tất cả' }));
  await user.click(within(screen.getByText('Đã chọn 2').parentElement).getByRole('button', { name: 'Xoá' }));
  expect(server.to('DELETE /crates/destroy')).toEqual([]);

  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Xoá' }));
  await screen.findByText('Đã có chứng từ');
  expect(server.to('DELETE /crates/destroy')[0].body).toEqual({ ids: [2, 3] });
});

test('the export has the filters and the order, but no page', async () => {
  const saved = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  const file = () =>
    new Response('x', { headers: { 'Content-Disposition': 'attachment; filename="ket.xlsx"' } });
  const url = '/crates?page=2&keyword=bia&sort_by=name&sort_direction=desc';
  const { user, server } = await openList({ url, routes: { 'GET /crates/export': file } });
  await user.click(button('Xuất Excel'));

  await waitFor(() => expect(saved.mock.contexts[0].download).toBe('ket.xlsx'));
  const [{ query, headers }] = server.to('GET /crates/export');
  expect(query).toEqual({ keyword: 'bia', status: '1', sort_by: 'name', sort_direction: 'desc' });
  expect(headers.Authorization).toBe('Bearer token');
});

test('a failed load says why and can be retried', async () => {
  const answers = [refusal(500, { message: 'Máy chủ bận' }), listed()];
  fakeServer({ 'GET /crates': () => answers.shift() });
  const { user } = renderResource(crates, '/crates');
  await screen.findByText('Máy chủ bận');
  await user.click(button('Thử lại'));
  expect(await screen.findByText('Két bia')).toBeTruthy();
});

test('a second list of a resource sends its fixed filter and links to its editor', async () => {
  const { sent } = await openList({ url: '/crates/empty?is_empty=0' });
  expect(sent().is_empty).toBe('1');
  expect(screen.getByRole('link', { name: 'Két bia' }).getAttribute('href')).toBe('/crates/detail/2');
});

test('a list inside another screen leaves the address alone', async () => {
  const server = fakeServer({ 'GET /crates': listed });
  const { user, address } = renderScreen(<DataList list={crates.lists[0]} filter={{ supplier_id: 7 }} />);
  await user.click(await screen.findByRole('button', { name: 'Trang 2' }));
  expect(server.calls.at(-1).query).toMatchObject({ page: '2', supplier_id: '7' });
  expect(address()).toBe('/');
});

test('ticks last across pages and searches, and a bulk action takes exactly those that remain', async () => {
  let later = [
    { id: 11, name: 'Két sữa' },
    { id: 12, name: 'Két trà' },
  ];
  const routes = {
    'GET /crates': ({ query }) => ({ paginate_data: pageOf(query.page === '2' ? later : CRATES, 34) }),
    'DELETE /crates/destroy': ({ body }) => {
      later = later.filter(({ id }) => !body.ids.includes(id));
      return { message: 'Xong' };
    },
  };
  const { user, server } = await openList({ routes });
  const rowOf = async (name) => within((await screen.findByText(name)).closest('tr'));
  const confirm = () => user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Xoá' }));

  await user.click((await rowOf('Két bia')).getByRole('checkbox'));
  await user.click(button('Trang 2'));
  const tea = await rowOf('Két trà');
  await user.click(screen.getByRole('checkbox', { name: 'Chọn tất cả' }));
  expect(screen.getByText('Đã chọn 3')).toBeTruthy();

  await user.click(tea.getByRole('button', { name: 'Xoá' }));
  await confirm();
  await screen.findByText('Đã chọn 2');
  await user.type(await screen.findByRole('searchbox'), 'bia{Enter}');
  expect((await rowOf('Két bia')).getByRole('checkbox').checked).toBe(true);

  await user.click(within(screen.getByText('Đã chọn 2').parentElement).getByRole('button', { name: 'Xoá' }));
  await confirm();
  await waitFor(() => expect(screen.queryByText(/Đã chọn/)).toBeNull());
  expect(server.to('DELETE /crates/destroy').map(({ body }) => body.ids)).toEqual([[12], [2, 11]]);
});
