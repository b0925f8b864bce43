import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { products } from '../../../resources/products';
import { cell, productWith } from '../../../testing/documents';
import { fakeServer, pageOf } from '../../../testing/fakeServer';
import { renderResource, renderScreen } from '../../../testing/render';
import { AssignPage } from '../assignments/AssignPage';
import './inputs';
import '../../reports/activity/product';

const CARTON = { name: 'Thùng', factor: 24, price: 215_000, barcode: null };
const STORED = { store_id: 1, version: 3, components: [], min_stock: null, max_stock: null };

function openProduct(product, routes) {
  const server = fakeServer({
    'GET /products/1': () => ({ data: product }),
    'GET /units/all': () => ({ data: [] }),
    ...routes,
  });
  return { server, ...renderResource(products, '/products/detail/1') };
}

test("an assigned price prefills the other units in proportion, until one's own is typed", async () => {
  const beer = productWith(1, 'Bia', {
    alt_units: [{ name: 'Lốc', factor: 6, price: null }, CARTON],
    unit_cost: 8_000,
    sales_product_by_sale: null,
  });
  const server = fakeServer({
    'GET /products': () => pageOf([beer]),
    'POST /assign-products': () => ({ message: 'Xong' }),
  });
  const { user } = renderScreen(<AssignPage />, { url: '/?sales_id=7' });
  const [can, carton] = [await cell('Giá bán', beer), await cell('Giá bán', { name: 'Bia (Thùng)' })];
  async function type(box, text) {
    await user.clear(box);
    await user.paste(text);
  }

  expect(screen.getByText('192,000')).toBeTruthy();
  await type(can, '9000');
  expect(carton.value).toBe('193,500');
  await type(carton, '200000');
  await type(can, '9500');
  await user.click(screen.getAllByText('Lưu')[0]);

  await waitFor(() => expect(server.to('POST /assign-products')).toHaveLength(1));
  expect(server.to('POST /assign-products')[0].body.selected_prods).toEqual([
    { id: 1, price: 9_500, unit_prices: [{ unit: 'Thùng', price: 200_000 }] },
  ]);
});

test('the sale unit follows its row as that is renamed', async () => {
  const beer = productWith(1, 'Bia', {
    ...STORED,
    alt_units: [CARTON],
    sale_unit: 'Thùng',
    purchase_unit: null,
  });
  const { server, user } = openProduct(beer, { 'PUT /products/1': () => ({ data: beer }) });

  await user.clear(
    within(await screen.findByRole('group', { name: / 1$/ })).getByRole('combobox', { name: /^Đơn vị/ }),
  );
  await user.paste('Két');
  await user.click(screen.getByText('Lưu'));

  await waitFor(() => expect(server.to('PUT /products/1')).toHaveLength(1));
  expect(server.to('PUT /products/1')[0].body).toMatchObject({
    sale_unit: 'Két',
    alt_units: [{ name: 'Két' }],
  });
});

test('a conversion shows its result first, and the form then takes the new unit', async () => {
  const beer = productWith(1, 'Bia', {
    ...STORED,
    unit: 'Thùng',
    price: 240_000,
    stock_quantity: 8,
    stock_value: 1_536_000,
  });
  const { server, user } = openProduct(beer, {
    'POST /products/1/convert-unit': () => ({ data: Object.assign(beer, { unit: 'Lon', version: 4 }) }),
  });

  await user.click(await screen.findByText('Đổi đơn vị cơ bản'));
  const dialog = within(screen.getByRole('dialog'));
  await user.click(dialog.getByLabelText(/Đơn vị cơ bản mới/));
  await user.paste('Lon');
  await user.click(dialog.getByLabelText(/1 Thùng gồm/));
  await user.paste('24');

  expect(
    dialog
      .getAllByRole('row')
      .slice(1)
      .map((row) => [...row.children].slice(1).map((figure) => figure.textContent)),
  ).toEqual([
    ['8 Thùng', '192 Lon'],
    ['1,536,000', '1,536,000'],
    ['–', '10,000'],
    ['240,000', '240,000'],
  ]);
  await user.click(dialog.getByText('Đổi đơn vị'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(server.to('POST /products/1/convert-unit')[0].body).toEqual({
    unit: 'Lon',
    factor: 24,
    price: null,
    version: 3,
  });
  expect(await screen.findByDisplayValue('Lon')).toBeTruthy();
});
