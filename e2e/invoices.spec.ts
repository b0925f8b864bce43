import { unzipSync } from 'fflate';
import { ROLE } from '../domain/permissions';
import { adjustmentsOf, returnsOf } from '../server/testing/documents';
import { invoicingFields } from '../server/testing/invoicing';
import { MOCK_PASSWORD } from '../server/viettel/mock';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectFigures,
  expectNoSidewaysScroll,
  figure,
  ok,
  PHONE,
  test as plainTest,
} from './support';
import { testWithViettel } from './support/viettel';

const test = testWithViettel.extend({
  /** The store's account at the mock. Its owner is signed in. */
  account: async ({ viettel, shop, signIn }, provide) => {
    const fields = invoicingFields();
    await shop.changeStore(fields);
    await signIn(shop.owner);
    await provide(viettel.account(fields.invoice_username));
  },
});

const panel = (page) => page.getByRole('region', { name: 'Hoá đơn', exact: true });
const dialog = (page) => page.getByRole('dialog').last();

/** Ten cans at 10,000 đồng before VAT. */
async function sellBeer(shop, vat = 10) {
  const beer = await shop.stocked(10, 6_000, { vat });
  const agent = await shop.addAgent({ tax: '0100000010', email: 'ketoan@example.com' });
  return shop.sell(agent, [[beer, 10, 10_000]]);
}

async function invoiced(shop) {
  const order = await sellBeer(shop);
  return { order, invoice: await ok(shop.api.post(`/viettel-invoices/create/${order.id}`, {})) };
}

async function startIssuing(page, order) {
  await page.goto(`/orders/detail/${order.id}`);
  await button(page, 'Xuất hoá đơn').click();
}

test(
  'previews, issues once on a double click, downloads, mails, and adjusts for a return',
  { tag: '@viewer' },
  async ({ page, shop, account }) => {
    const order = await sellBeer(shop);
    await startIssuing(page, order);
    await expect(dialog(page)).toContainText('Mã số thuế: 0100000010');
    await expectAccessible(page);

    const [tab] = await Promise.all([page.waitForEvent('popup'), button(page, 'Xem trước').click()]);
    await expect.poll(() => tab.url()).toMatch(/^blob:/);
    await tab.close();
    expect(account.invoices).toEqual([]);

    await button(page, 'Phát hành').dblclick();
    await expect(panel(page)).toContainText('Đã xuất HĐ');
    expect(account.invoices).toMatchObject([{ totals: { total: 110_000 } }]);
    const [{ invoiceNo }] = account.invoices;

    expect(String(await downloaded(button(page, 'Tải PDF')))).toMatch(/^%PDF/);
    // The provider puts the XML in a zip inside a zip.
    const [inner] = Object.values(unzipSync(await downloaded(button(page, 'Tải XML'))));
    expect(Object.keys(unzipSync(inner))).toContain(`${invoiceNo}.xml`);
    await button(page, 'Gửi email').click();
    await button(page, 'Gửi').click();
    await expect.poll(() => account.mails).toEqual([{ invoiceNo, to: 'ketoan@example.com' }]);

    const goodsBack = await returnsOf(shop.api).post(order, [[0, 2]]);
    await page.goto(`/warehouse/warranty_refund/detail/${goodsBack.id}`);
    await button(page, 'Xuất hoá đơn điều chỉnh').click();
    await expect(page.getByLabel('Văn bản thoả thuận')).toHaveValue(`Biên bản trả hàng ${goodsBack.code}`);
    await expect(figure(dialog(page), 'Tổng cộng')).toContainText('-22,000');
    await button(page, 'Phát hành').click();
    await expect(panel(page)).toContainText('Đã điều chỉnh');
    expect(account.invoices.map(({ totals }) => totals.total)).toEqual([110_000, -22_000]);

    await page.goto('/invoices');
    await expectFigures(page, { 'Tổng còn hiệu lực': '88,000' });
    await page.getByRole('checkbox', { name: 'Chọn tất cả' }).check();
    expect(Object.keys(unzipSync(await downloaded(button(page, 'Tải tệp zip'))))).toHaveLength(4);
    await page.getByRole('link', { name: invoiceNo }).click();
    await expect(
      page.getByRole('list', { name: `Hoá đơn của đơn ${order.code}` }).getByRole('listitem'),
    ).toHaveCount(2);
    await expectAccessible(page);
  },
);

test("shows a refusal with the provider's reason, and issues on a retry", async ({ page, shop, account }) => {
  account.traps.push('refusal', 'refusal_as_200');
  await startIssuing(page, await sellBeer(shop));
  await button(page, 'Phát hành').click();
  await expect(dialog(page).getByRole('alert')).toContainText(/Tiền thuế không đúng.*thử lại/);
  await button(page, 'Phát hành').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Ngày lập hóa đơn không hợp lệ');

  await page.goto('/invoices?status=refused');
  await page.getByRole('link', { name: 'Chưa có số' }).click();
  await expect(page.getByText('Ngày lập hóa đơn không hợp lệ')).toBeVisible();
  await button(page, 'Thử lại').click();
  await button(page, 'Phát hành').click();
  await expect(page.getByRole('heading', { name: /TAA1$/ })).toBeVisible();
  expect(account.invoices).toHaveLength(1);
});

test('asks before a line at 0%, explains a pending invoice, and checks it again', async ({
  page,
  shop,
  account,
}) => {
  account.traps.push('lost_reply');
  account.beforeIssue = async () => account.down.push('lookUp');
  await startIssuing(page, await sellBeer(shop, 0));
  await button(page, 'Phát hành').click();
  await button(page.getByRole('dialog', { name: 'Phát hành với thuế suất 0%?' }), 'Huỷ').click();
  expect(account.calls).not.toContain('create');

  await button(page, 'Phát hành').click();
  await button(page, 'Vẫn phát hành với 0%').click();
  await expect(panel(page)).toContainText('Viettel chưa xác nhận hoá đơn');
  await expect(button(page, 'Xuất hoá đơn')).toBeHidden();

  account.down.pop();
  await button(page, 'Kiểm tra lại').click();
  await expect(panel(page)).toContainText('Đã xuất HĐ');
  expect(account.invoices).toHaveLength(1);
});

test('passes an invoice to the tax authority, issues a rejected one again, and lets its seller download it', async ({
  page,
  shop,
  signIn,
  account,
}) => {
  account.exchange = 'NOT_SENT';
  const { order, invoice } = await invoiced(shop);
  await page.goto(`/orders/detail/${order.id}`);
  await button(panel(page), 'Gửi cơ quan thuế').click();
  await expect(page.getByText('Kết quả tra cứu tại Viettel: CQT chấp nhận.')).toBeVisible();
  await expect(button(page, 'Gửi cơ quan thuế')).toBeHidden();

  account.exchange = 'SENT';
  await page.goto(`/invoices/${(await invoiced(shop)).invoice.id}`);
  await expect(page.getByText('Đang chờ cơ quan thuế')).toBeVisible();
  account.invoices[1].exchange = 'DIS_APPROVED';
  await button(page, 'Kiểm tra lại').click();
  await expect(page.getByRole('main').getByRole('status')).toContainText(/không chấp nhận.*từ chối cấp mã/);
  account.exchange = 'APPROVED';
  await button(page, 'Xuất lại').click();
  await button(page, 'Phát hành').click();
  await expect(page.getByRole('link', { name: /TAA3$/ })).toBeVisible();

  const seller = await shop.hire(ROLE.salesStaff);
  await ok(shop.api.post('/agents/hand-over', { ids: [order.agency_id], sales_id: seller.id }));
  await signIn(seller);
  await page.setViewportSize(PHONE);
  await page.goto(`/my-orders/detail/${order.id}`);
  await expect(panel(page)).toContainText(invoice.invoice_no);
  expect(String(await downloaded(button(page, 'Tải PDF')))).toMatch(/^%PDF/);
  await expect(button(page, 'Gửi email')).toBeHidden();
});

test('invoices a selection of orders, and deletes only its drafts', async ({ page, shop, account }) => {
  await sellBeer(shop);
  await sellBeer(shop, 0);
  await shop.draftOrder(shop.walkIn, [[await shop.addProduct(), 1, 10_000]]);
  await page.goto('/orders');
  await page.getByRole('checkbox', { name: 'Chọn tất cả' }).check();
  await button(page, 'Xoá').last().click();
  await expect(dialog(page)).toContainText('Xoá “DH000003”?');
  await button(page, 'Huỷ').click();

  await button(page, 'Xuất 2 hoá đơn').click();
  await button(page, 'Phát hành').click();
  await expect(dialog(page)).toContainText('Đã phát hành 1 trong 2 hoá đơn.');
  await button(page, 'Vẫn phát hành với 0%').click();
  await expect(dialog(page)).toContainText('Đã phát hành 2 trong 2 hoá đơn.');
  await button(page, 'Xong').click();
  await expect(page.getByRole('link', { name: 'Đã xuất HĐ' })).toHaveCount(2);
  expect(account.invoices).toHaveLength(2);

  await page.goto('/orders?invoice_status=issued');
  await expect(page.locator('tbody tr')).toHaveCount(2);
});

for (const [action, kind] of [
  ['Thay thế', 'replacement'],
  ['Điều chỉnh thông tin', 'info_adjustment'],
])
  test(`corrects the buyer on a phone: ${kind}`, async ({ page, shop, account }) => {
    const { invoice } = await invoiced(shop);
    await page.setViewportSize(PHONE);
    await ok(shop.api.post('/agency/upsert', { id: invoice.agency_id, name: 'Công ty Sao Mai' }));
    await page.goto(`/invoices/${invoice.id}`);
    await button(page, action).click();
    await button(page, 'Dùng thông tin này').click();
    await expect(page.getByRole('textbox', { name: 'Người mua' })).toHaveValue('Công ty Sao Mai');
    await button(page, 'Phát hành').click();
    await expect(page.getByText('Vui lòng nhập văn bản thoả thuận')).toBeVisible();
    await page.getByLabel('Lý do').fill('Sai tên người mua');
    await page.getByLabel('Văn bản thoả thuận').fill('Biên bản 01');
    await button(page, 'Phát hành').click();

    await page.getByRole('link', { name: /TAA2$/ }).first().click();
    await expect(page.getByText('Công ty Sao Mai')).toBeVisible();
    await expect(figure(page, 'Tổng còn hiệu lực')).toContainText('110,000');
    await expectNoSidewaysScroll(page);
    expect(await ok(shop.api.get('/viettel-invoices', { kind }))).toMatchObject([
      { agreement: 'Biên bản 01' },
    ]);
    expect(account.invoices).toHaveLength(2);
  });

test('offers a price adjustment on its own page and on the invoice', async ({ page, shop, account }) => {
  const { order, invoice } = await invoiced(shop);
  const rebate = await adjustmentsOf(shop.api).post('price', -10_000, {
    agency_id: order.agency_id,
    order_id: order.id,
    vat: 10,
  });
  await page.goto(`/debt/adjustments/${rebate.id}`);
  await expect(button(page, 'Xuất hoá đơn điều chỉnh')).toBeVisible();
  await page.getByRole('link', { name: 'Xem hoá đơn' }).click();
  await expect(page.getByRole('heading', { name: invoice.invoice_no })).toBeVisible();
  await button(page, 'Xuất hoá đơn điều chỉnh').click();
  await button(page, 'Phát hành').click();
  await expect(figure(page, 'Tổng còn hiệu lực')).toContainText('99,000');
  expect(account.invoices[1].totals).toEqual({ net: -10_000, tax: -1_000, total: -11_000 });
});

test('leads from the dashboard to a total that differs, which is then marked as dealt with', async ({
  page,
  shop,
  account,
}) => {
  account.totalError = 500;
  const { invoice } = await invoiced(shop);
  await ok(shop.api.post(`/viettel-invoices/refresh/${invoice.id}`));
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Tổng tiền lệch với Viettel' }).click();
  await page.getByRole('link', { name: invoice.invoice_no }).click();
  await expect(page.getByRole('main').getByRole('status')).toContainText(/110,500.*110,000/);
  await button(page, 'Đánh dấu đã xử lý').click();
  await button(dialog(page), 'Đánh dấu đã xử lý').click();
  await expect(button(page, 'Đánh dấu đã xử lý')).toHaveCount(0);
  expect(await ok(shop.api.get('/viettel-invoices', { problem: 'differing' }))).toEqual([]);
});

test('leads an owner from an order to a tested connection', async ({ page, shop, signIn }) => {
  const order = await sellBeer(shop);
  await signIn(shop.owner);
  await page.goto(`/orders/detail/${order.id}`);
  await panel(page).getByRole('button', { name: 'Thiết lập' }).click();
  await page.getByLabel('Tài khoản hoá đơn điện tử').fill('seller');
  await page.getByLabel('Mật khẩu hoá đơn điện tử').fill('wrong-secret');
  await button(page, 'Kiểm tra kết nối').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Hãy kiểm tra tài khoản và mật khẩu');
  await expect(dialog(page).getByRole('alert')).not.toContainText('wrong-secret');

  await page.getByLabel('Mật khẩu hoá đơn điện tử').fill(MOCK_PASSWORD);
  await button(page, 'Kiểm tra kết nối').click();
  await button(page, '1/001 · C26TAA').click();
  await button(page, 'Kiểm tra kết nối').click();
  await expect(dialog(page)).toContainText('Đã kết nối với Viettel');
  await button(page, 'Lưu').click();
  await expect(button(page, 'Xuất hoá đơn')).toBeVisible();
});

test('shows the dashboard while the provider is silent, then warns of few numbers', async ({
  page,
  shop,
  account,
}) => {
  let answer;
  const silence = new Promise((resolve) => (answer = resolve));
  Object.assign(account, { totalInv: 20, beforeCall: () => silence });
  await shop.changeStore({ invoice_min_num: 50 });
  await page.goto('/dashboard');
  const usage = page.getByRole('region', { name: 'Số hoá đơn điện tử' });
  await button(page, 'Số hoá đơn và chữ ký số').click();
  await expect(usage).toContainText('Đang tra cứu tại Viettel');
  await expect(page.getByRole('region', { name: 'Doanh thu' })).toBeVisible();

  await button(page, 'Số hoá đơn và chữ ký số').click();
  await expect(usage).toBeHidden();

  answer();
  await expect(figure(usage, 'Chưa dùng')).toContainText('20');
  await expect(usage).toContainText('Chỉ còn 20 số hoá đơn');
  await expectAccessible(page);
});

plainTest(
  'offers nothing where the server has no provider, and says how to get one',
  async ({ page, shop, signIn }) => {
    const order = await sellBeer(shop);
    await signIn(shop.owner);
    await page.goto(`/orders/detail/${order.id}`);
    await expect(panel(page)).toContainText('Cài đặt máy chủ');
    await expect(panel(page).getByRole('button')).toHaveCount(0);
    await page.goto('/orders');
    await page.getByRole('checkbox', { name: 'Chọn tất cả' }).check();
    await expect(button(page, 'Bỏ chọn')).toBeVisible();
    await expect(button(page, /^Xuất \d+ hoá đơn/)).toHaveCount(0);
  },
);
