import { addDays, formatDay, today } from '../domain/dates';
import { ROLE } from '../domain/permissions';
import {
  button,
  choose,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  ok,
  PHONE,
  row,
  test,
} from './support';

test('adds a product with a carton unit and an image, and reads its stock in cartons', async ({
  page,
  shop,
  signIn,
}) => {
  await shop.addProduct({ barcode: '893000' });
  await signIn(shop.owner);
  await page.goto('/products/simple');
  const buffer = await button(page, 'Thêm sản phẩm').screenshot();
  await button(page, 'Thêm sản phẩm').click();

  await page.getByLabel('Tên sản phẩm').fill('Bia Huế');
  await page.getByLabel('Đơn vị tính').fill('lon');
  await page.getByLabel('Giá bán').fill('12000');
  await button(page, 'Thêm đơn vị').click();
  const carton = page.getByRole('group', { name: 'Đơn vị quy đổi 1' });
  await carton.getByLabel('Đơn vị').fill('Thùng');
  await carton.getByLabel('Quy đổi').fill('24');
  await carton.getByLabel('Giá bán').fill('280.000');
  await carton.getByLabel('Mã vạch').fill('893000');
  await choose(page, 'Nhóm hàng', 'Thêm “Đồ uống”', 'Đồ uống');
  await expect(page.getByRole('combobox', { name: 'Nhóm con' })).toBeEditable();
  await choose(page, 'Nhóm con', 'Thêm “Bia”', 'Bia');
  await page.locator('input[type=file]').setInputFiles({ name: 'bia.png', mimeType: 'image/png', buffer });
  await expectAccessible(page);
  await button(page, 'Lưu').click();

  await expect(carton.getByLabel('Mã vạch')).toHaveAttribute('aria-invalid', 'true');
  await carton.getByLabel('Mã vạch').fill('893024');
  await button(page, 'Lưu').click();
  await expect(row(page, 'Bia Huế').locator('img')).toHaveAttribute('src', /^blob:/);

  const [beer] = await ok(shop.api.get('/products', { name: 'bia hue' }));
  expect(beer).toMatchObject({
    category: { name: 'Đồ uống' },
    sub_category: { name: 'Bia' },
    alt_units: [{ name: 'Thùng', factor: 24, price: 280_000, barcode: '893024' }],
  });
  await shop.buy(shop.supplier, [[beer, 126, 9_000]]);
  await page.reload();
  await expect(row(page, 'Bia Huế')).toContainText(/5 thùng 6 lon/i);

  await page.getByRole('link', { name: 'Bia Huế' }).click();
  await expect(page.getByRole('link', { name: /^Tồn kho 5 thùng 6 lon/i })).toBeVisible();
  await page.getByRole('tab', { name: 'Thông tin' }).click();
  await expect(page.getByRole('combobox', { name: 'Nhóm hàng' })).toHaveValue('Đồ uống');
  await choose(page, 'Nhóm hàng', 'Thêm “Hàng Tết”', 'Hàng Tết');
  await expect(page.getByRole('combobox', { name: 'Nhóm con' })).toHaveValue('');
  await button(page, 'Bỏ ảnh').click();
  await button(page, 'Lưu').click();
  await expect
    .poll(() => ok(shop.api.get(`/products/${beer.id}`)))
    .toMatchObject({ image_path: null, category: { name: 'Hàng Tết' }, sub_category: null });
});

test('builds a combo, and sees how many the stock makes', async ({ page, shop, signIn }) => {
  await shop.stocked(20, 8_000, { name: 'Bia Huế' });
  await shop.stocked(9, 30_000, { name: 'Hạt điều', price: 50_000 });
  await signIn(shop.owner);
  await page.goto('/products/combo/add');

  await page.getByLabel('Tên sản phẩm').fill('Giỏ quà Tết');
  await page.getByLabel('Đơn vị tính').fill('Giỏ');
  await page.getByLabel('Giá bán').fill('99000');
  await button(page, 'Lưu').click();
  await expect(page.getByText('Vui lòng chọn ít nhất một thành phần')).toBeVisible();

  await choose(page, 'Thêm thành phần', 'Bia Huế');
  await page.getByRole('group', { name: 'Bia Huế' }).getByLabel('Số lượng').fill('6');
  await choose(page, 'Thêm thành phần', 'Hạt điều', 'hat dieu');
  await expect(page.getByText('Mua lẻ hết 110,000 VNĐ. Tồn kho đủ ghép 3 combo.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Lưu').click();

  await expect(row(page, 'Giỏ quà Tết')).toContainText('6 × Bia Huế');
  await expect(row(page, 'Giỏ quà Tết').getByRole('cell', { name: '3', exact: true })).toBeVisible();
});

test('schedules a VAT change for all products at 8%, withdraws one and changes it now', async ({
  page,
  shop,
  signIn,
}) => {
  for (const [name, vat] of [
    ['Trà xanh', 8],
    ['Nước suối', 8],
    ['Gạo', 5],
  ])
    await shop.addProduct({ name, vat });
  const date = formatDay(addDays(today(), 7));
  await signIn(shop.owner);
  await page.goto('/products/simple?vat=8');
  await expect(row(page, /8%/)).toHaveCount(2);

  await button(page, 'Đổi giá hàng loạt').click();
  await expect(page.getByRole('dialog')).toContainText('cả 2 sản phẩm');
  await choose(page, 'Thuế suất mới', '10%');
  await page.getByRole('spinbutton').first().click();
  await page.keyboard.type(date.replaceAll('-', ''));
  await expectAccessible(page);
  await button(page, 'Áp dụng').click();
  await expect(page.getByText('Đã lên lịch cho 2 sản phẩm')).toBeVisible();

  await page.getByRole('link', { name: 'Lịch đổi giá' }).click();
  await expect(row(page, date)).toHaveText([/8% → 10%/, /8% → 10%/]);
  await row(page, 'Trà xanh').getByRole('checkbox').check();
  await button(page, 'Huỷ lịch').click();
  await button(page.getByRole('dialog'), 'Huỷ lịch').click();
  await expect(row(page, date)).toHaveText([/Nước suối/]);

  await page.getByRole('link', { name: 'Hàng hoá, dịch vụ' }).click();
  await row(page, 'Trà xanh').getByRole('checkbox').check();
  await button(page, 'Đổi giá, VAT').click();
  await button(page, 'Đổi VAT').click();
  await choose(page, 'Thuế suất mới', 'Không chịu thuế');
  await button(page, 'Áp dụng').click();
  await expect(row(page, 'Trà xanh')).toContainText('Không chịu thuế');
  await expect(row(page, 'Nước suối')).toContainText('8%');
});

test('assigns products across searches, then updates, copies and removes them', async ({
  page,
  shop,
  signIn,
}) => {
  await shop.addProduct({ name: 'Bia Huế', market_price: 12_000 });
  const tea = await shop.addProduct({ name: 'Trà xanh' });
  await shop.addProduct({ name: 'Gạo' });
  const seller = await shop.hire(ROLE.salesStaff, { name: 'Minh Khoa' });
  const newcomer = await shop.hire(ROLE.salesStaff, { name: 'Hoàng Yến' });
  await signIn(shop.owner);
  await page.goto('/sales-products/add');

  await choose(page, 'Nhân viên bán hàng', 'Minh Khoa');
  await expect(page).toHaveURL(/sales_id=/);
  await button(page, 'Lưu').click();
  await expect(page.getByText('Vui lòng chọn sản phẩm')).toBeVisible();
  await page.getByLabel('Chiết khấu: Bia Huế').fill('25');
  await expect(page.getByLabel('Giá bán: Bia Huế')).toHaveValue('9,000');
  await page.getByRole('searchbox').fill('tra');
  await expect(row(page, 'Bia Huế')).toBeHidden();
  await expect(page).toHaveURL(/sales_id=/);
  await row(page, 'Trà xanh').getByRole('checkbox').check();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Quay lại' }).click();
  await button(page, 'Ở lại').click();
  await button(page, 'Lưu').first().click();

  await expect(page.getByRole('heading', { name: 'Sản phẩm theo nhân viên' })).toBeVisible();
  await page.getByLabel('Giá bán: Trà xanh').selectText();
  await page.keyboard.type('9500');
  await ok(
    shop.api.post('/update-products', {
      sales_id: seller.id,
      selected_prods: [{ id: tea.id, price: 9_800 }],
    }),
  );
  await button(page, 'Cập nhật giá').click();
  await expect(page.getByLabel('Giá bán: Trà xanh')).toHaveValue('9,800');
  await page.getByLabel('Giá bán: Trà xanh').selectText();
  await page.keyboard.type('9500');
  await button(page, 'Cập nhật giá').click();
  await expect(button(page, 'Cập nhật giá')).toBeHidden();

  await choose(page, 'Nhân viên bán hàng', 'Hoàng Yến');
  await expect(page.getByText('chưa được giao sản phẩm nào')).toBeVisible();
  await button(page, 'Sao chép').click();
  await choose(page, 'Nhân viên nguồn', 'Minh Khoa');
  await button(page.getByRole('dialog'), 'Sao chép').click();
  await expect(page.getByLabel('Giá bán: Bia Huế')).toHaveValue('9,000');
  await row(page, 'Bia Huế').getByRole('checkbox').check();
  await button(page, 'Gỡ').click();
  await button(page.getByRole('dialog'), 'Gỡ').click();
  await expect(page.getByLabel('Giá bán: Bia Huế')).toBeHidden();

  await signIn(newcomer);
  await page.setViewportSize(PHONE);
  await page.goto('/my-products');
  await expect(page.getByRole('list', { name: 'Sản phẩm của tôi' }).getByRole('listitem')).toHaveText([
    /Trà xanh.*9,500/,
  ]);
  await expectNoSidewaysScroll(page);
});

test('sales staff add an agent on a phone, its code follows its name, and it is handed over', async ({
  page,
  shop,
  signIn,
}) => {
  const seller = await shop.hire(ROLE.salesStaff, { name: 'Minh Khoa' });
  await shop.hire(ROLE.salesStaff, { name: 'Hoàng Yến' });
  const code = page.getByLabel('Mã đại lý');
  const saved = async () => (await ok(shop.api.get('/agency')))[0];
  await signIn(seller);
  await page.setViewportSize(PHONE);
  await page.goto('/agents/detail');

  await page.getByLabel('Tên đại lý').fill('Tạp hoá Cô Ba');
  await expect(code).toHaveValue('TAPHOACOBA');
  await expect(code).not.toBeEditable();
  await page.getByLabel('Số điện thoại').fill('0905550123');
  await page.getByLabel('Mã số thuế').fill('1809990010');
  await expect(page.getByText('Số kiểm tra không khớp')).toBeVisible();
  await page.getByLabel('Địa chỉ').fill('5 Lê Lợi, Huế');
  await button(page, 'Lưu').click();

  await page.getByRole('link', { name: 'Tạp hoá Cô Ba' }).click();
  await page.getByRole('tab', { name: 'Thông tin' }).click();
  await page.getByLabel('Tên đại lý').fill('Tạp hoá Cô Tư');
  await expectAccessible(page);
  await button(page, 'Lưu').click();
  await expect(page.getByRole('heading', { name: 'Tạp hoá Cô Tư' })).toBeVisible();
  await expect(code).toHaveValue('TAPHOACOTU');
  await button(page, 'Tự đặt mã').click();
  await code.fill('KH-04');
  await button(page, 'Lưu').click();
  await expect.poll(saved).toMatchObject({ agency_code: 'KH-04', sales_name: 'Minh Khoa' });

  await signIn(shop.owner);
  await page.goto('/agents');
  await page.getByRole('checkbox').check();
  await button(page, 'Bàn giao').click();
  await choose(page, 'Nhân viên tiếp nhận', 'Hoàng Yến');
  await button(page.getByRole('dialog'), 'Bàn giao').click();
  await expect.poll(saved).toMatchObject({ sales_name: 'Hoàng Yến' });
});
