import { LACKS_POPPLER, textOf } from '../server/testing/papers';
import {
  button,
  choose,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  ok,
  PHONE,
  press,
  test,
} from './support';

const MOST_ACTIONS = 20;
const AREAS = ['Ninh Kiều', 'Cái Răng'];

test.skip(LACKS_POPPLER, 'Needs poppler');

test('takes 40 drafts to two loaded trips in at most 20 actions, and closes one from a phone', async ({
  page,
  shop,
  signIn,
}) => {
  const crate = await ok(shop.api.post('/containers', { name: 'Két nhựa', deposit: 50_000 }));
  const alt_units = [{ name: 'Két', factor: 20, price: 200_000, container_id: crate.id }];
  const beer = await shop.stocked(2_000, 6_000, { name: 'Bia chai', unit: 'Chai', vat: 0, alt_units });
  const drafts = [];
  for (let index = 0; index < 40; index++) {
    const agent = await shop.addAgent({
      name: `Quán ${index + 1}`,
      address: `${index + 1} Lê Lợi, ${AREAS[index % 2]}`,
    });
    drafts.push(
      await shop.draftOrder(agent, [[beer, 2, undefined, { unit: 'Két' }]], {
        note: index === 7 ? 'Gọi trước' : null,
      }),
    );
  }
  const driver = await shop.hire(['driving-update'], { name: 'Anh Ba' });
  await shop.hire(['driving-update'], { name: 'Anh Tư' });
  await signIn(shop.owner);
  await page.goto('/orders');

  // A click is one action, and so is filling a box.
  await page.evaluate(() => {
    window.actions = 0;
    addEventListener('pointerdown', () => window.actions++, true);
    addEventListener('input', ({ target }) => target.type === 'search' && window.actions++, true);
  });
  const dialog = page.getByRole('dialog');
  await press(page, 'Duyệt hàng loạt');
  await expect(dialog.getByRole('listitem').first()).toContainText('Gọi trước');
  await press(page, 'Duyệt 40 đơn');
  await expect(dialog.getByRole('status')).toContainText('Đã duyệt 40/40');

  const papers = [];
  for (const [index, name] of ['Anh Ba', 'Anh Tư'].entries()) {
    await press(page, 'Xếp chuyến');
    await choose(page, 'Tài khoản tài xế', name);
    await dialog.getByRole('searchbox').fill(AREAS[index]);
    await press(page, 'Thêm cả 20');
    await press(page, 'Lưu');
    await expect(page.getByRole('heading', { name: new RegExp(`^CX0+${index + 1}$`) })).toBeVisible();
    const [, reply] = await Promise.all([
      page.waitForEvent('popup'),
      page.waitForResponse(/export-pdf/),
      press(page, 'In kèm phiếu bán hàng'),
    ]);
    expect(reply.ok()).toBe(true);
    papers.push(textOf(await ok(shop.api.post('/trips/export-pdf', reply.request().postDataJSON()))));
  }
  const actions = await page.evaluate(() => window.actions);
  test.info().annotations.push({ type: 'actions', description: String(actions) });
  expect(actions).toBeLessThanOrEqual(MOST_ACTIONS);
  for (const paper of papers) expect(paper).toMatch(/BẢNG KÊ XẾP HÀNG.*Bia chai 40 Két.*DANH SÁCH ĐIỂM GIAO/);
  expect(drafts.filter(({ code }, index) => !papers[index % 2].includes(`Số: ${code}`))).toEqual([]);

  await page.setViewportSize(PHONE);
  await signIn(driver);
  await page.goto('/');
  await expect(page.getByRole('list', { name: 'Điểm giao' }).getByRole('listitem')).toHaveCount(20);
  const stop = page.getByRole('listitem', { name: 'Quán 1', exact: true });
  await expect(stop.getByRole('link', { name: 'Gọi' })).toHaveAttribute('href', 'tel:0905550102');
  await button(stop, 'Ghi nhận').click();
  await press(page, 'Trả lại một phần');
  await dialog.getByLabel('Hàng khách trả lại: Bia chai').fill('1');
  await press(page, 'Thu đủ: Tiền mặt');
  await dialog.getByLabel(/Két nhựa/).fill('1');
  await expectAccessible(page);
  await press(page, 'Lưu');
  await expect(stop).toContainText('Tiền mặt: 200,000');
  await expectNoSidewaysScroll(page);

  const [trip] = await ok(shop.api.get('/trips', { driver_id: driver.id }));
  await signIn(shop.owner);
  await page.goto(`/trips/detail/${trip.id}`);
  await press(page, 'Chốt chuyến');
  await expect(dialog.getByRole('row', { name: /Bia chai/ })).toHaveText(/40 Két\s*39 Két\s*1 Két/);
  await expect(dialog.getByRole('group', { name: 'Tiền mặt phải nộp' })).toContainText('200,000');
  await button(dialog, 'Chốt chuyến').click();
  await expect(page.getByText('Đã chốt', { exact: true })).toBeVisible();

  const agent = { id: drafts[0].agency_id };
  expect([await shop.debtOf(agent), (await shop.stockOf(beer)).quantity]).toEqual([0, 420]);
  const held = await ok(shop.api.get('/container-balances', { agency_id: agent.id }));
  expect(held.filter(({ quantity }) => quantity !== 0)).toEqual([]);
});
