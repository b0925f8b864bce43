import {
  addProducts,
  button,
  cell,
  choose,
  expect,
  give,
  ok,
  PHONE,
  press,
  row,
  startApproval,
  xlsx,
} from '../support';
import { scene } from './scene';

const AGENT = 'Đại lý Tư Thắng';

/** The canned goods of the depot, most plentiful first. What is in stock depends on the demo's last day. */
async function cannedGoods(api) {
  const goods = await ok(
    api.get('/products', { sort_by: 'stock_quantity', sort_direction: 'desc', per_page: 100 }),
  );
  return goods.filter(({ unit }) => unit === 'Lon');
}

const cartonsOf = ({ stock_quantity, alt_units }) => Math.floor(stock_quantity / alt_units.at(-1).factor);

async function addCartons(page, ...lines) {
  for (const [product, cartons] of lines) {
    await addProducts(page, product.code);
    await cell(page, 'Đơn vị', product).selectOption('Thùng');
    await cell(page, 'Số lượng', product).fill(String(cartons));
  }
}

async function writeOrder(page, ...lines) {
  await page.goto('/orders/detail');
  await choose(page, 'Đại lý', AGENT, AGENT);
  await addCartons(page, ...lines);
}

scene('dashboard', 'owner', async (page) => {
  await page.goto('/dashboard');
  await expect(page.getByRole('application').first()).toBeVisible();
});

scene('import', 'owner', async (page) => {
  await page.goto('/import');
  await give(
    page,
    await xlsx([
      ['Mã hàng', 'Tên hàng', 'ĐVT', 'Giá bán', 'Giá vốn', 'Tồn kho'],
      ['GAO-TAM', 'Gạo tám thơm', 'Kg', 25_000, 20_000, 350],
      ['DUONG-1', 'Đường cát trắng 1 kg', 'Gói', 27_000, 23_000, 120],
    ]),
  );
  await expect(button(page, 'Nhập sản phẩm')).toBeEnabled();
});

scene('stock-in', 'keeper', async (page, api) => {
  const [first, second] = (await cannedGoods(api)).filter(({ name }) => name.startsWith('Bia')).toReversed();
  await page.goto('/warehouse/receipt/detail');
  await choose(page, 'Nhà cung cấp', 'Bia Cửu Giang');
  await addCartons(page, [first, 80], [second, 40]);
  for (const product of [first, second]) await cell(page, 'VAT', product).selectOption('10');
});

scene('order', 'cashier', async (page, api) => {
  const goods = await cannedGoods(api);
  await writeOrder(page, ...[10, 4, 6, 2].map((cartons, index) => [goods[index], cartons]));
});

scene('part-delivery', 'cashier', async (page, api) => {
  const goods = await cannedGoods(api);
  const scarce = goods.findLast((product) => cartonsOf(product) > 0);
  await writeOrder(page, [goods[0], 10], [scarce, cartonsOf(scarce) + 8]);
  const dialog = await startApproval(page);
  await dialog.getByLabel('Giao một phần').check();
  await expect(dialog.getByLabel(`Số lượng giao của ${scarce.name}`)).toHaveValue(String(cartonsOf(scarce)));
  return dialog;
});

scene('collect', 'accountant', async (page) => {
  await page.goto('/debt/agency');
  await button(row(page, 'Tiệc cưới Hoàng'), 'Thu tiền').click();
  await page.getByLabel('Số tiền thu').fill('5,000,000');
  await expect(page.getByRole('combobox', { name: 'Trả cho đơn hàng' })).toBeVisible();
});

scene('check-sheet', 'keeper', async (page, api) => {
  const goods = await cannedGoods(api);
  await page.goto('/warehouse/inventory-check-sheet/detail');
  for (const [index, missing] of [0, 3, 0].entries()) {
    const { code, name, stock_quantity, alt_units } = goods[index];
    const [counted, { factor }] = [stock_quantity - missing, alt_units.at(-1)];
    await addProducts(page, code);
    await page.getByLabel(`Thực tế: ${name} (Thùng)`).fill(String(Math.floor(counted / factor)));
    await page.getByLabel(`Thực tế: ${name} (Lon)`).fill(String(counted % factor));
  }
});

scene('invoice', 'owner', async (page, api) => {
  const [invoice] = await ok(api.get('/viettel-invoices', { kind: 'original', status: 'issued' }));
  await page.goto(`/invoices/${invoice.id}`);
  await expect(button(page, 'Tải PDF')).toBeVisible();
});

scene('month-end', 'accountant', async (page) => {
  await page.goto('/month-end');
  await press(page, 'Tháng trước');
  await expect(button(page, 'Tháng sau')).toBeVisible();
  await expect(page.getByRole('link', { name: /Số dư quỹ cuối kỳ.*\d/ })).toBeVisible();
});

scene('sales-phone', 'sales1', async (page) => {
  await page.setViewportSize(PHONE);
  await page.goto('/my-day');
  await expect(page.getByRole('heading', { name: 'Doanh số tháng này' })).toBeVisible();
});

scene('counter', 'cashier', async (page) => {
  await page.goto('/counter');
  for (const code of ['CG-LAGER', 'SM-COLA', 'DS-XANH']) await addProducts(page, code);
  await expect(page.getByRole('group', { name: 'Tổng tiền' })).toContainText(/\d,\d{3}/);
});

scene('bank-lines', 'accountant', async (page) => {
  await page.goto('/bank-lines');
  await expect(page.getByRole('region', { name: 'Giao dịch ngân hàng' })).toBeVisible();
});
