import { unzipSync } from 'fflate';
import { addDays, addMonths, firstOfMonth, formatDay, today } from '../domain/dates';
import { demoUser, downloaded, expect, ok, press, test } from './support';

test.use({ startWith: 'demo' });

test('the grocer closes the last quarter', async ({ page, guest, signIn }) => {
  const thisQuarter = addMonths(firstOfMonth(today()), -((Number(today().slice(5, 7)) - 1) % 3));
  const lastDay = addDays(thisQuarter, -1);
  const quarter = { 'date[startDate]': addMonths(thisQuarter, -3), 'date[endDate]': lastDay };
  const api = await guest.signIn(demoUser('grocer'));
  const open = (path: string) => page.goto(`${path}?${new URLSearchParams(quarter)}`);
  const item = (name: RegExp) => page.getByRole('listitem').getByRole('link', { name });
  await signIn(demoUser('grocer'));

  await test.step('the checklist leads to the order that was never invoiced', async () => {
    await open('/month-end');
    await expect(item(/^Cần xem Sổ sách so với hoá đơn/)).toBeVisible();
    await item(/^Chưa xuất hoá đơn 1 /).click();
    await page.getByRole('link', { name: /^DH\d+$/ }).click();
    await press(page, 'Xuất hoá đơn');
    await expect(page.getByRole('dialog')).toContainText('Bếp ăn Xưởng may Tây Đô');
    await press(page, 'Phát hành');
    await expect(page.getByText(/C\d\dMBB\d+/).first()).toBeVisible();

    await open('/month-end');
    await expect(item(/^Đã ổn Sổ sách so với hoá đơn/)).toBeVisible();
    await expect(item(/^Hoá đơn và chứng từ khác kỳ 1 /)).toBeVisible();
  });

  await test.step('lock the quarter', async () => {
    await press(page, `Khoá sổ đến ${formatDay(lastDay)}`);
    await press(page, /^Khoá sổ$/);
    await expect(page.getByText(`Sổ đã khoá đến hết ngày ${formatDay(lastDay)}.`)).toBeVisible();
    const expense = { type: 'payment_voucher', category: 'Điện nước', name: 'Điện lực', value: 1_000 };
    const late = await api.post('/abilities', { ...expense, payment_method: 'cash', date: lastDay });
    expect(Object.keys(late.body.errors)).toEqual(['date']);
  });

  await test.step("the book of revenue has the quarter's sales, and goes to the accountant", async () => {
    const { revenue } = await ok(api.get('/month-end', quarter));
    const { booked } = (await ok(api.get('/month-end/checklist', quarter))).invoices;
    expect(booked).toBe(revenue);
    await open('/tax/books');
    const book = await downloaded(page.getByRole('button', { name: /^S\d\w-HKD PDF$/ }).first());
    expect(book.toString('latin1', 0, 5)).toBe('%PDF-');

    await open('/tax/hand-over');
    const zip = await downloaded(page.getByRole('button', { name: /zip/i }));
    const names = Object.keys(unzipSync(zip));
    expect(names).toContain('tong-hop.xlsx');
    expect(names.filter((name) => name.startsWith('thue/')).length).toBeGreaterThan(1);
  });
});
