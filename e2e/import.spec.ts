import {
  button,
  choose,
  csv,
  downloaded,
  expect,
  expectAccessible,
  expectFigures,
  expectNoSidewaysScroll,
  give,
  ok,
  openMenu,
  PHONE,
  test,
  xlsx,
} from './support';

const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });
const count = (page, label) => page.locator(`dt:text-is("${label}") + dd`);

async function drop(page, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], fileName));
      return transfer;
    },
    [name, buffer.toString()],
  );
  await page.getByText('Kéo thả tệp vào đây').dispatchEvent('drop', { dataTransfer });
}

const HEADINGS = ['Mã hàng', 'Tên hàng', 'ĐVT', 'Giá bán', 'Giá vốn', 'Còn lại', 'Mã ĐVT Cơ bản', 'Quy đổi'];
const BEER = ['BIA', 'Bia Huế', 'Lon', 12_000, 9_000, 240];
const CARTON = ['BIA24', 'Bia Huế', 'Thùng', 280_000, null, null, 'BIA', 24];
const RICE = ['GAO', 'Gạo tám', 'Kg', 25_000, 20_000, 12.5];

test('moves a shop in, and importing again doubles nothing', async ({ page, shop, signIn }) => {
  await signIn(shop.owner);
  await page.goto('/');
  await link(page, 'Chuyển dữ liệu sang').click();

  await give(page, await xlsx([HEADINGS, BEER, CARTON, RICE.with(3, 'hai lăm'), ['DUONG', null, 'Kg', 1]]));
  const badRows = page.getByRole('region', { name: '2 dòng có lỗi' }).getByRole('listitem');
  await expect(badRows).toHaveText([/^Dòng 4: .*“hai lăm”/, /^Dòng 5: /]);
  await expect(button(page, 'Nhập sản phẩm')).toBeDisabled();
  await choose(page, 'Cột F Còn lại', 'Tồn kho');
  await choose(page, 'Thuế suất VAT', '5%');
  await expect(badRows).toHaveCount(2);
  await expectAccessible(page);
  expect(await ok(shop.api.get('/products'))).toEqual([]);

  // The corrected column and the rate outlive a refused file, and serve the mended one.
  await give(page, {
    ...csv([]),
    name: 'hong.xlsx',
    buffer: (await xlsx([HEADINGS])).buffer.subarray(0, 300),
  });
  await expect(page.getByText('Tệp bị hỏng')).toBeVisible();
  const products = await xlsx([HEADINGS, BEER, CARTON, RICE]);
  await give(page, products);
  await expectFigures(page, { 'Giá trị tồn kho': '2,410,000' });
  await expect(count(page, 'Thêm mới')).toHaveText('2');
  await button(page, 'Nhập sản phẩm').click();
  await button(page, 'Tiếp theo: Nhập đại lý').click();

  const agents = csv([
    'Mã khách hàng;Tên khách hàng;Điện thoại;Nợ cần thu hiện tại',
    'KH1;Tạp hoá Lan;912345678;1.500.000',
    'KH2;Quán Tư;;-200.000 đ',
  ]);
  await drop(page, agents);
  await expectFigures(page, { 'Tổng nợ phải thu': '1,300,000' });
  await button(page, 'Nhập đại lý').click();
  await button(page, 'Tiếp theo: Nhập nhà cung cấp').click();

  await give(page, csv(['Tên nhà cung cấp,Nợ hiện tại', 'Bia Cửu Giang,"4,000,000"']));
  await expectFigures(page, { 'Tổng nợ phải trả': '4,000,000' });
  await button(page, 'Nhập nhà cung cấp').click();
  await expect(link(page, 'Bắt đầu bán hàng')).toBeVisible();
  await expectAccessible(page);

  for (const [list, file, action] of [
    ['/products/simple', products, 'Nhập sản phẩm'],
    ['/agents', agents, 'Nhập đại lý'],
  ] as const) {
    await page.goto(list);
    await link(page, 'Nhập từ Excel').click();
    await give(page, file);
    if (file === products) await choose(page, 'Cột F Còn lại', 'Tồn kho');
    await expectFigures(page, { 'Ghi sổ lần này': '0' });
    await expect(count(page, 'Thêm mới')).toHaveText('0');
    await button(page, action).click();
    await expect(page.getByRole('heading', { name: 'Đã nhập xong' })).toBeVisible();
  }

  await page.goto('/warehouse/list');
  await expectFigures(page, { 'Giá trị tồn': '2,410,000' });
  const all = (path) => ok(shop.api.get(path, { sort_by: 'id', sort_direction: 'asc' }));
  expect(await all('/products')).toMatchObject([
    { code: 'BIA', vat: 5, stock_quantity: 240, alt_units: [{ name: 'Thùng', factor: 24 }] },
    { code: 'GAO', vat: 5, stock_quantity: 12.5 },
  ]);
  expect(await all('/agency')).toMatchObject([
    {},
    { phone: '0912345678', debt: 1_500_000 },
    { debt: -200_000 },
  ]);
  expect(await all('/supplier')).toMatchObject([{}, { name: 'Bia Cửu Giang', debt: 4_000_000 }]);
});

test('asks about a corrected row, shows what is left out, and undoes an import', async ({
  page,
  shop,
  signIn,
}) => {
  const stock = 'LC_Huế_Tồn kho;LC_Huế_Giá vốn;LC_Vinh_Tồn kho;LC_Vinh_Giá vốn';
  const file = (name) => csv([`Tên;ĐVT;Giá bán;${stock}`, `${name};Gói;10000;10;7000;30;7500`]);
  await signIn(shop.owner);
  await page.goto('/import');
  await give(page, file('Bánh gạp'));
  await expectFigures(page, {
    'Giá trị tồn kho': '70,000',
    'Chi nhánh Vinh': '225,000',
    'Tổng trong tệp': '295,000',
  });
  await choose(page, 'Chi nhánh', 'Vinh');
  await expectFigures(page, { 'Giá trị tồn kho': '225,000', 'Chi nhánh Huế': '70,000' });
  await button(page, 'Nhập sản phẩm').click();
  await button(page, 'Nhập tệp khác').click();

  await give(page, file('Bánh gạo'));
  await page.getByRole('radio', { name: 'Chính là Bánh gạp' }).check();
  await expect(count(page, 'Thêm mới')).toHaveText('0');
  await expectAccessible(page);
  await button(page, 'Nhập sản phẩm').click();
  await button(page, 'Nhập tệp khác').click();
  expect(await ok(shop.api.get('/products'))).toMatchObject([{ name: 'Bánh gạo', stock_value: 225_000 }]);

  await expect(button(page, 'Hoàn tác')).toHaveCount(2);
  for (const undone of [1, 2]) {
    await button(page, 'Hoàn tác').first().click();
    await button(page.getByRole('dialog'), 'Hoàn tác').click();
    await expect(page.getByText('Đã hoàn tác')).toHaveCount(undone);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(await ok(shop.api.get('/products'))).toEqual([]);
});

test('on a phone, lists thousands of bad rows and keeps the file through a lost connection', async ({
  page,
  shop,
  signIn,
  allowError,
}) => {
  await page.setViewportSize(PHONE);
  await signIn(shop.owner);
  await page.goto('/suppliers');
  await link(page, 'Nhập từ Excel').click();

  await give(page, { ...csv([]), name: 'mau.xlsx', buffer: await downloaded(button(page, 'Tải tệp mẫu')) });
  await expect(page.getByText('Tệp không có dòng dữ liệu nào.')).toBeVisible();
  await give(page, { ...csv([]), buffer: Buffer.alloc(20 * 2 ** 20 + 1) });
  await expect(page.getByText('“du-lieu.csv” lớn hơn 20 MB')).toBeVisible();

  await give(
    page,
    csv(['Tên;Nợ', ...Array.from({ length: 3_000 }, (_, index) => `Nhà ${index};=1+${index}`)]),
  );
  await expect(page.getByRole('region', { name: '3,000 dòng có lỗi' })).toContainText('Dòng 2: ');
  const lines = String(await downloaded(button(page, 'Tải danh sách')))
    .trim()
    .split('\r\n');
  expect(lines.filter((line) => /^"Dòng \d+: [^"]+"$/.test(line))).toHaveLength(3_000);
  await expectNoSidewaysScroll(page);

  await give(page, csv(['Tên;Nợ', 'Nhà Một;700000']));
  await expectFigures(page, { 'Tổng nợ phải trả': '700,000' });
  allowError(/ERR_FAILED/);
  await page.route('**/api/supplier/import', (route) => route.abort(), { times: 1 });
  await button(page, 'Nhập nhà cung cấp').click();
  await expect(page.getByText('Nhập lại không làm trùng dữ liệu')).toBeVisible();
  await button(page, 'Kiểm tra lại').click();
  await button(page, 'Nhập nhà cung cấp').click();
  await link(page, 'Xem danh sách').click();
  await expect(page.getByText('Nhà Một')).toBeVisible();
});

test('corrects an opening stock from the stock card, and cancels the correction', async ({
  page,
  shop,
  signIn,
}) => {
  const beer = await shop.addProduct({ name: 'Bia Huế', tracks_lots: 1 });
  const details = [{ product_id: beer.id, quantity: 240, stock_value: 2_160_000, lot: 'A1' }];
  await ok(shop.api.post('/opening-stock', { note: 'Đầu kỳ', details }));
  await signIn(shop.owner);
  await page.goto(`/warehouse/list/${beer.id}`);

  await button(page, 'Sửa tồn đầu kỳ').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Tồn đầu kỳ' }).fill('24');
  await expect(dialog.getByLabel('Giá trị đầu kỳ')).toHaveValue('216,000');
  await button(dialog, 'Lưu').click();
  await expect(dialog.getByText('Vui lòng nhập lý do')).toBeVisible();
  await dialog.getByLabel('Lý do').fill('Gõ thừa số 0');
  await dialog.locator('[name="details.0.lot"]').fill('B2');
  await button(dialog, 'Lưu').click();
  await expect(dialog.getByText(/B2/)).toBeVisible();
  await dialog.locator('[name="details.0.lot"]').fill('A1');
  await button(dialog, 'Lưu').click();
  await expectFigures(page, { 'Giá trị cuối kỳ': '216,000' });

  await page.getByRole('row', { name: '-1,944,000' }).click();
  await expect(page.getByText('Gõ thừa số 0')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Bia Huế' })).toContainText('Trước: 240');
  await expectAccessible(page);
  await button(page, 'Huỷ phiếu').click();
  await page.getByLabel('Lý do huỷ').fill('Số cũ đúng');
  await button(page, 'Xác nhận huỷ').click();
  await expect(page.getByText('Đã huỷ', { exact: true })).toBeVisible();
  expect(await shop.stockOf(beer)).toEqual({ quantity: 240, value: 2_160_000 });
});

test('offers only what the user may import', async ({ page, shop, signIn }) => {
  await signIn(await shop.hire(['product-list', 'customer-list', 'customer-create']));
  await page.goto('/products/simple');
  await expect(page.getByText('Không có dữ liệu')).toBeVisible();
  await expect(link(page, 'Nhập từ Excel')).toHaveCount(0);

  await openMenu(page, 'Cài đặt', 'Nhập từ Excel');
  await expect(page.getByRole('tab')).toHaveText(['Đại lý']);
  await give(page, csv(['Tên;Nợ', 'Quán Tư;50000']));
  await expect(page.getByText('Bạn không có quyền nhập cột')).toBeVisible();
  await choose(page, 'Cột B Nợ', 'Bỏ qua');
  await button(page, 'Nhập đại lý').click();

  // An agent that came without a phone or an address can still be edited.
  await expect(page.getByRole('heading', { name: 'Đã nhập xong đại lý' })).toBeVisible();
  const [agent] = await ok(shop.api.get('/agency', { name: 'quan tu' }));
  await signIn(shop.owner);
  await page.goto(`/agents/detail/${agent.id}`);
  await page.getByLabel('Ghi chú').fill('Giao buổi sáng');
  await button(page, 'Lưu').click();
  await expect
    .poll(() => ok(shop.api.get(`/agency/${agent.id}`)))
    .toMatchObject({ description: 'Giao buổi sáng', debt: 0 });
});
