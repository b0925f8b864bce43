import type { Page } from 'playwright/test';
import { addDays, firstOfMonth, formatDay, today } from '../domain/dates';
import { formatMoney, parseMoney } from '../domain/money';
import { ROLE } from '../domain/permissions';
import {
  atRest,
  demoUser,
  expect,
  expectAccessible,
  expectFigures,
  expectNoSidewaysScroll,
  exportedRows,
  ok,
  PHONE,
  test,
  voucherBody,
} from './support';

const REVENUE = 'Doanh thu (chưa VAT)';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first();
const row = (page: Page, name: string) => page.getByRole('row', { name }).first();

test.describe('on the demo', () => {
  test.use({ startWith: 'demo' });

  test('the dashboard, the report, each grouping, the month-end and the exports show one revenue', async ({
    page,
    signIn,
  }) => {
    test.slow();
    await signIn(demoUser('owner'));
    await page.goto('/dashboard');
    await atRest(page);
    const card = link(page, /^Doanh thu tháng này [\d,]+$/);
    const shown = await card.innerText();
    const revenue = parseMoney(shown);
    expect(revenue).toBeGreaterThan(0);
    await expect(page.getByRole('region', { name: REVENUE }).getByRole('link').first()).toHaveText(shown);
    await expect(page.getByRole('application')).toHaveCount(2);
    await expectAccessible(page);

    await card.click();
    for (const tab of ['Chi tiết', 'Theo ngày', 'Theo nhóm hàng', 'Theo thu ngân', 'Theo nhân viên']) {
      await page.getByRole('tab', { name: tab }).click();
      await expect(page.getByRole('tab', { name: tab, selected: true })).toBeVisible();
      await expectFigures(page, { [REVENUE]: shown });
      const [headings, ...rows] = await exportedRows(page);
      const column = headings.findIndex((heading) => String(heading).startsWith('Doanh thu'));
      expect(rows.reduce((sum: number, cells) => sum + Number(cells[column]), 0)).toBe(revenue);
    }
    await expectAccessible(page);
    const unassigned = await row(page, 'Không qua nhân viên').getByRole('cell').nth(2).innerText();
    await link(page, 'Không qua nhân viên').click();
    await expectFigures(page, { [REVENUE]: unassigned });

    await link(page, 'Tổng kết tháng').click();
    await expect(row(page, REVENUE).getByRole('link')).toHaveText(shown);
    expect((await exportedRows(page))[1]).toContain(revenue);
    await expectAccessible(page);
    await page.setViewportSize(PHONE);
    await expectNoSidewaysScroll(page);
  });
});

test.describe('at 00:30 on 1 April in Vietnam, when it is still March for the server and the browser', () => {
  const instant = '2026-03-31T17:30:00Z';
  const clock = new URL('support/server-clock.mjs', import.meta.url);
  test.use({
    timezoneId: 'Europe/London',
    serverEnv: { NODE_OPTIONS: `--import=${clock}`, CLOCK_STARTS_AT: instant },
  });

  test('a sale counts on 1 April', async ({ page, shop, signIn }) => {
    const beer = await shop.addProduct();
    await shop.buy(shop.supplier, [[beer, 10, 8_000]]);
    const order = await shop.sell(shop.walkIn, [[beer, 3]]);
    await shop.collect(shop.walkIn, 30_000, { order_id: order.id });
    await page.clock.setSystemTime(instant);
    await signIn(shop.owner);

    await page.goto('/dashboard');
    await link(page, /Doanh thu hôm nay 30,000/).click();
    await expect(row(page, order.code)).toContainText('01-04-2026 00:3');
    await page.goto('/abilities/index');
    await expect(row(page, 'PT000001')).toContainText('01-04-2026');
    await page.goto('/month-end');
    await expect(row(page, REVENUE).getByRole('link')).toHaveText('30,000');
    await page.getByRole('button', { name: 'Tháng trước' }).click();
    await expect(page.getByRole('heading', { name: 'Tháng 03-2026' })).toBeVisible();
    await expect(row(page, REVENUE).getByRole('link')).toHaveText('0');
  });
});

test('an owner follows last month to its documents, and locks it', async ({ page, shop, signIn }) => {
  const date = addDays(firstOfMonth(today()), -1);
  const beer = await shop.stocked(100, 8_000, { vat: 10 });
  const water = await shop.stocked(100, 1_000, { vat: 8 });
  await shop.sell(
    shop.walkIn,
    [
      [beer, 50],
      [water, 10],
    ],
    { date },
  );
  for (const [category, value] of [
    ['Sửa xe', 70_000],
    ['Tiếp khách', 20_000],
  ] as const)
    await ok(shop.api.post('/abilities', voucherBody('payment', value, { category, date })));

  await shop.collect(shop.walkIn, 58_000);

  await signIn(shop.owner);
  await page.goto('/month-end');
  await expect(page.getByText('Chỉ khoá được kỳ đã kết thúc.')).toBeVisible();
  await page.getByRole('button', { name: 'Tháng trước' }).click();
  await expect(row(page, 'Lợi nhuận sau chi phí')).toContainText(formatMoney(600_000 - 410_000 - 90_000));
  await expect(link(page, 'Nợ phải thu cuối kỳ')).toContainText('658,000');
  await expect(link(page, 'Nợ phải trả cuối kỳ')).toContainText('900,000');
  await row(page, 'Sửa xe').getByRole('link').click();
  await expectFigures(page, { 'Thu trừ chi': '-70,000' });
  await page.goBack();
  await link(page, 'Nợ phải thu cuối kỳ').click();
  await expectFigures(page, { 'Nợ cuối kỳ': '658,000' });
  await link(page, shop.walkIn.name).click();
  await expectFigures(page, { 'Nợ cuối kỳ': '658,000' });
  await page.goBack();
  await page.goBack();
  await row(page, '8% trên 100,000').getByRole('link').click();
  await expectFigures(page, { [REVENUE]: '100,000', 'Thuế VAT': '8,000' });
  await page.goBack();

  await page.getByRole('button', { name: `Khoá sổ đến ${formatDay(date)}` }).click();
  await page.getByRole('button', { name: 'Khoá sổ', exact: true }).click();
  await expect(page.getByText(`Sổ đã khoá đến hết ngày ${formatDay(date)}.`)).toBeVisible();
  const late = await shop.api.post('/abilities', voucherBody('payment', 1_000, { category: 'Sửa xe', date }));
  expect(late.status).toBe(422);
});

test('the dashboard leads to what needs attention, and shows a storekeeper no money', async ({
  page,
  shop,
  signIn,
}) => {
  const seller = await shop.hire(ROLE.salesStaff, { name: 'Nam' });
  const agent = await shop.addAgent({ name: 'Tạp hoá Lan', sales_id: seller.id });
  const beer = await shop.stocked(20, 8_000, { name: 'Bia lon', min_stock: 50 });
  await shop.addProduct({ name: 'Nước suối', vat: 8 });
  const sold = await shop.sell(agent, [[beer, 5]], { date: addDays(today(), -70) });
  const draft = await shop.draftOrder(agent, [[beer, 1]]);
  await ok(seller.api.post('/abilities', voucherBody('receipt', 20_000, { agency_id: agent.id })));
  await shop.changeStore({
    es_token_expired_at: addDays(today(), 5),
    tax_sv_expired_at: addDays(today(), -1),
  });

  await signIn(shop.owner);
  await page.goto('/dashboard');
  await expect(link(page, 'Chữ ký số (token) Còn 5 ngày')).toBeVisible();
  await expect(link(page, 'Dịch vụ thuế Đã hết hạn')).toBeVisible();
  await expect(page.getByRole('region', { name: REVENUE })).toContainText('Không có dữ liệu');
  for (const [item, found] of [
    [/^Đơn hàng 1$/, draft.code],
    ['Nam 1 phiếu thu 20,000', 'PT000001'],
    ['Bia lon Tối thiểu 50 Lon 15 Lon', 'Bia lon'],
    ['Khoản cũ nhất: 70 ngày 30,000', sold.code],
    ['1 sản phẩm đang áp dụng VAT 8%', 'Nước suối'],
  ]) {
    await link(page, item).click();
    await expect(page.getByRole('table').last().getByRole('row').nth(1)).toContainText(found);
    await page.goBack();
  }

  await signIn(await shop.hire(['inventory-list']));
  await page.goto('/dashboard');
  await expect(link(page, 'Bia lon Tối thiểu 50 Lon 15 Lon')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Doanh thu|Đơn hàng|Nợ lâu nhất|chưa nộp quỹ/);

  await signIn(seller);
  await page.goto('/debt/agency');
  await page.getByRole('link', { name: agent.name }).click();
  await page.getByRole('link', { name: 'Nợ phải thu 30,000' }).click();
  await expect(row(page, sold.code)).toContainText('Còn nợ 30,000');
  await expectFigures(page, { 'Nợ cuối kỳ': '30,000' });
  await expect(page.getByRole('button', { name: 'Điều chỉnh nợ' })).toHaveCount(0);
});
