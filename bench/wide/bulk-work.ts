import { addDays, today } from '../../domain/dates';
import { LIMITS } from '../../domain/limits';
import { allOf, csvOf, formOf, idsOf } from '../client';
import { cycle, linesOfOrder } from '../trade';
import { statementOf } from './bank-lines';
import { catalogueOf } from './catalogue';
import { postLarge } from './documents';
import type { During } from './neighbour';
import { STORE, type WideStore } from './store';

const AT_ONCE = 200;

export async function changeCatalogue(store: WideStore, during: During): Promise<void> {
  const { server, products, salesStaff } = store;
  const change = (terms: object) => () => server.post('/price-changes', { filter: {}, ...terms });
  await during('A price change of 20,000 products', change({ percent: 5, round_to: 100 }));
  await during('Scheduling one', change({ percent: 5, date: addDays(today(), 30) }));
  await during('A hand-over of 5,000 agents', () =>
    server.post('/agents/hand-over', { from_sales_id: salesStaff[0], sales_id: salesStaff[1] }),
  );
  const list = `/price-lists/${(await server.post('/price-lists', { name: 'Bảng giá mới' })).id}`;
  await during('Filling a price list of 20,000', () => server.post(`${list}/fill`, { percent: -3 }));
  const rows = products.map((product_id) => ({ product_id, price: 8_000 }));
  await during('Sending all its rows', () => server.put(`${list}/rows`, { rows }));
  const file = csvOf([['Mã hàng', 'Giá mới'], ...products.map((_, nth) => [`HH${nth}`, 7_000])]);
  await during('Importing them', () => server.post(`${list}/import`, formOf({ file })));
  await during('Deleting it', () => server.delete(list));
  const selected_prods = products.slice(0, LIMITS.lines).map((id) => ({ id, price: 9_000 }));
  await during('Assigning 2,000 products', () =>
    server.post('/assign-products', { sales_id: salesStaff[0], selected_prods }),
  );
}

async function deleteImported(
  { server }: WideStore,
  during: During,
  path: string,
  list: string,
  headings: string[],
): Promise<void> {
  const rows = Array.from({ length: LIMITS.pageSize }, (_, nth) =>
    [`THUA${nth}`, `Thừa ${nth}`, 'Cái', 1_000].slice(0, headings.length),
  );
  await server.post(`/${path}/import`, formOf({ file: csvOf([headings, ...rows]) }));
  const ids = idsOf(await server.get(`${list}?per_page=${LIMITS.pageSize}`));
  await during(`Deleting 1,000 ${path}`, () => server.delete(`/${path}/destroy`, { ids }));
}

export async function workInBulk(store: WideStore, during: During): Promise<void> {
  const { server, agents } = store;
  const drafts = [];
  for (let nth = 0; nth < AT_ONCE; nth++)
    drafts.push(
      await server.post('/orders/upsert', {
        agency_id: cycle(agents, nth),
        details: linesOfOrder(store, nth),
      }),
    );
  const ids = idsOf(drafts);
  await during('Approving 200 orders', () => server.post('/orders/approve-many', { ids }));
  const trip = await during('Loading them on a trip', () =>
    server.post('/trips', { driver: 'Tài xế', order_ids: ids }),
  );
  const stops = ids.map((order_id) => ({ order_id, collected: 10_000 }));
  await during('Closing it', () => server.post(`/trips/close/${trip.id}`, { stops }));

  const payers = await allOf<{ payment_code: string | null; is_default: boolean }>(server, '/agency');
  const codes = payers.flatMap(({ payment_code, is_default }) => (is_default ? [] : (payment_code ?? [])));
  await during('A statement of 5,000 lines', await statementOf(server, codes, 5_000));
  await deleteImported(store, during, 'products', '/products', ['Mã', 'Tên', 'Đơn vị', 'Giá bán']);
  await deleteImported(store, during, 'agents', '/agency', ['Mã', 'Tên']);
}

export async function changeStores(store: WideStore, during: During): Promise<void> {
  const { server, store_id, products } = store;
  const other = await server.admin.post('/stores', formOf({ ...STORE, name: 'Cửa hàng kia' }));
  const file = await catalogueOf(products.length);
  await server.admin.post('/products/import', formOf({ store_id: other.id, file, vat: 10 }));
  await during('Joining two stores of 20,000', () =>
    server.admin.post(`/stores/${other.id}/join`, { store_id }),
  );

  const branch = await during('Opening a branch', () =>
    server.admin.post('/stores', formOf({ ...STORE, name: 'Chi nhánh', branch_of: store_id })),
  );
  await during('A price change in both', () => server.post('/price-changes', { filter: {}, percent: 5 }));
  await during('Putting VAT into its prices', () =>
    server.admin.put(`/stores/${branch.id}`, formOf({ prices_include_vat: 1 })),
  );
  await during('Deleting it', () => server.admin.delete(`/stores/${branch.id}`));

  const items = products.slice(0, LIMITS.lines).map((product_id) => ({ product_id, quantity: 2 }));
  await postLarge({ ...store, server: { ...server, ...server.admin } }, during, {
    name: 'a transfer',
    path: '/transfers',
    body: { to_store_id: other.id, items },
  });
}
