import type { Locator, Page } from 'playwright/test';
import { addDays, firstOfMonth, formatDay, today } from '../domain/dates';
import { MOCK_PASSWORD } from '../server/viettel/mock';
import {
  addProducts,
  button,
  cell,
  choose,
  csv,
  expect,
  expectFigures,
  expectRow,
  exportedRows,
  figure,
  fill,
  give,
  ok,
  openMenu,
  press,
  row,
  saveDialog,
  setUp,
  signInByForm,
  signOut,
  start,
  startApproval,
  typeDate,
  xlsx,
} from './support';
import { testWithViettel as test } from './support/viettel';

// Every figure here is worked out from docs/books.md, not copied from the app.

test.use({ startWith: 'nothing' });

const OWNER = { user_name: 'thuha', password: 'mua-he-2026' };
const ACCOUNTANT = { user_name: 'ketoan', password: 'so-sach-2026' };
const [STORE, BRANCH] = ['Nước giải khát Thu Hà', 'Chi nhánh Đà Nẵng'];
const [SUPPLIER, AGENT] = ['Bia Cửu Giang', 'Tạp hoá Lan'];
const [BEER, TEA] = [{ name: 'Bia Sếu Đỏ' }, { name: 'Trà xanh' }];

// Last month, since only a month that has ended can be locked. Even February has every day used.
const lastDay = () => addDays(firstOfMonth(today()), -1);
const day = (number: number) => addDays(firstOfMonth(lastDay()), number - 1);

const dialog = (page: Page) => page.getByRole('dialog');
const link = (page: Page, name: string | RegExp) => page.getByRole('main').getByRole('link', { name });

/** Dates the document on screen and approves it, after `terms` has seen to the approval's dialog. */
async function post(page: Page, code: string, dayNumber: number, terms?: () => Promise<unknown>) {
  await typeDate(page, 'Ngày', day(dayNumber));
  await expect(await startApproval(page)).toHaveAccessibleName(`Duyệt ${code}`);
  await terms?.();
  await press(page, 'Duyệt');
  await expect(page.getByText(`Đã duyệt ${code}.`)).toBeVisible();
}

async function saveVoucher(page: Page, dayNumber: number, values: Record<string, string>) {
  await typeDate(dialog(page), 'Ngày', day(dayNumber));
  await fill(page, values);
  await saveDialog(page);
}

async function addLine(page: Page, code: string, product: { name: string }, cells: Record<string, string>) {
  await addProducts(page, code);
  for (const [column, value] of Object.entries(cells)) await cell(page, column, product).fill(value);
}

async function startStockIn(page: Page) {
  await openMenu(page, 'Mua hàng', 'Phiếu nhập kho');
  await start(page, 'Tạo phiếu nhập');
  await choose(page, 'Nhà cung cấp', SUPPLIER);
}

async function openLastMonth(page: Page) {
  await openMenu(page, 'Báo cáo', 'Tổng kết tháng');
  await press(page, 'Tháng trước');
}

/** Follows a figure to its report, checks the totals there, and gives some columns of its export, sorted. */
async function readReport(from: Locator, totals: Record<string, string>, columns: string[]) {
  const page = from.page();
  await from.click();
  await expectFigures(page, totals);
  const [headings, ...rows] = await exportedRows(page);
  expect(headings).toEqual(expect.arrayContaining(columns));
  await page.goBack();
  return rows.map((cells) => columns.map((column) => cells[headings.indexOf(column)])).toSorted();
}

test('a distributor moves in, trades for a month, and hands the accountant the reports', async ({
  page,
  server,
  guest,
  viettel,
}) => {
  // It does the work of a dozen ordinary tests.

  await test.step('set up, and move in with stock, debts and cash', async () => {
    await setUp(page, await server.setupLink(), OWNER);
    await link(page, 'Chuyển dữ liệu sang').click();
    await typeDate(page, 'Ngày đầu kỳ', day(1));
    await give(
      page,
      await xlsx([
        ['Mã hàng', 'Tên hàng', 'ĐVT', 'VAT', 'Giá bán', 'Giá vốn', 'Tồn kho', 'Mã ĐVT Cơ bản', 'Quy đổi'],
        ['BIA', BEER.name, 'Lon', 10, 12_000, 9_000, 240],
        ['BIA24', BEER.name, 'Thùng', 10, 280_000, null, null, 'BIA', 24],
        ['TRA', TEA.name, 'Chai', null, 8_000, 5_000, 48],
      ]),
    );
    await expectFigures(page, { 'Giá trị tồn kho': '2,400,000' });
    await press(page, 'Nhập sản phẩm');
    await press(page, 'Tiếp theo: Nhập đại lý');
    await give(page, csv(['Tên;Địa chỉ;Mã số thuế;Nợ', `${AGENT};3 Hùng Vương, Huế;0100000010;1.500.000`]));
    await press(page, 'Nhập đại lý');
    await press(page, 'Tiếp theo: Nhập nhà cung cấp');
    await give(page, csv(['Tên;Nợ', `${SUPPLIER};4.000.000`]));
    await press(page, 'Nhập nhà cung cấp');
    await expect(link(page, 'Bắt đầu bán hàng')).toBeVisible();

    await openMenu(page, 'Thu chi', 'Sổ quỹ');
    await press(page, 'Nhập số dư đầu kỳ');
    await saveVoucher(page, 1, { 'Số tiền thu': '10000000' });

    await openMenu(page, 'Tổng quan');
    await expect(page.getByText('Đã xong 4 trong 6 bước')).toBeVisible();
  });

  await test.step('buy 10 cartons, and pay part: 480 cans are worth 4,390,000', async () => {
    await startStockIn(page);
    await addLine(page, 'BIA24', BEER, { 'Số lượng': '10', 'Đơn giá': '223000' });
    await cell(page, 'VAT', BEER).selectOption('10');
    await post(page, 'PN000001', 3, () => fill(page, { 'Trả nhà cung cấp': '2000000' }));
    await expect(figure(page, 'Còn nợ')).toContainText('453,000');
  });

  await test.step('sell 7 cans for 84,000 and 8,400 of VAT, at a cost of 64,021', async () => {
    await openMenu(page, 'Đơn hàng', 'Danh sách đơn hàng');
    await start(page, 'Tạo đơn hàng');
    await press(page, 'Bán cho khách lẻ');
    await addLine(page, 'BIA', BEER, { 'Số lượng': '7' });
    await post(page, 'DH000001', 5, () => fill(page, { 'Khách trả': '100000' }));
    await expect(page.getByText('Tiền thừa trả khách: 7,600')).toBeVisible();
  });

  await test.step('deliver 10 cartons and 48 of 60 bottles, at a cost of 2,195,000 and 240,000', async () => {
    await start(page, 'Tạo đơn hàng');
    await choose(page, 'Đại lý', AGENT);
    await addLine(page, 'BIA24', BEER, { 'Số lượng': '10' });
    await addLine(page, 'TRA', TEA, { 'Số lượng': '60' });
    await fill(page, { 'Chiết khấu đơn': '100000' });
    await post(page, 'DH000002', 10, async () => {
      await page.getByLabel('Giao một phần').check();
      await expect(page.getByLabel(`Số lượng giao của ${TEA.name}`)).toHaveValue('48');
    });
    await expect(page.getByText('Phần chưa giao nằm ở đơn nháp DH000003.')).toBeVisible();
    // 97,073 of the discount stays. The nets are 2,714,634 and 372,293, taxed 271,463 and 29,783.
    await expect(figure(page, 'Tổng cộng')).toContainText('3,388,173');
  });

  await test.step('connect to the invoice provider, and invoice that delivery', async () => {
    await press(page, 'Thiết lập cửa hàng');
    await dialog(page).waitFor();
    await fill(page, { 'Tài khoản hoá đơn điện tử': 'thuha', 'Mật khẩu hoá đơn điện tử': MOCK_PASSWORD });
    await press(page, 'Kiểm tra kết nối');
    await press(page, '1/001 · C26TAA');
    await saveDialog(page);
    await press(page, 'Xuất hoá đơn');
    await press(page, 'Phát hành');
    await expect(page.getByText('Đã xuất HĐ')).toBeVisible();
  });

  await test.step('buy 24 bottles, and deliver the last 12 for 93,073, at a cost of 66,000', async () => {
    await startStockIn(page);
    await addLine(page, 'TRA', TEA, { 'Số lượng': '24', 'Đơn giá': '5500' });
    await cell(page, 'VAT', TEA).selectOption('8');
    await post(page, 'PN000002', 12);

    await openMenu(page, 'Tổng quan');
    await link(page, /^Đơn hàng 1$/).click();
    await link(page, 'DH000003').click();
    await expect(cell(page, 'Số lượng', TEA)).toHaveValue('12');
    await post(page, 'DH000003', 13);
    await expect(figure(page, 'Tổng cộng')).toContainText('100,519');
  });

  await test.step('take a carton back at its cost of 219,500, and adjust the invoice', async () => {
    await link(page, 'DH000002').click();
    await expect(page.getByRole('heading', { name: 'DH000002' })).toBeVisible();
    await link(page, /^Trả hàng$/).click();
    await cell(page, 'Còn tốt', BEER).fill('1');
    await post(page, 'TH000001', 15);
    await press(page, 'Xuất hoá đơn điều chỉnh');
    await press(page, 'Phát hành');
    await expect(page.getByText('Đã điều chỉnh')).toBeVisible();
    expect(viettel.account('thuha').invoices.map(({ totals }) => totals)).toEqual([
      { net: 3_086_927, tax: 301_246, total: 3_388_173 },
      { net: -271_463, tax: -27_146, total: -298_609 },
    ]);
  });

  await test.step('collect by bank, and pay the rent', async () => {
    await openMenu(page, 'Công nợ', 'Công nợ đại lý');
    await button(row(page, AGENT), 'Thu tiền').click();
    await expectFigures(page, { 'Nợ cũ': '4,690,083' });
    await press(page, 'Chuyển khoản');
    await saveVoucher(page, 20, { 'Số tiền thu': '3000000' });

    await openMenu(page, 'Thu chi', 'Phiếu chi');
    await start(page, 'Tạo phiếu chi');
    await press(page, 'Chi khác');
    await choose(page, 'Khoản mục', 'Tiền thuê mặt bằng');
    await saveVoucher(page, 22, { 'Số tiền chi': '500000', 'Người nhận': 'Bà Năm' });
  });

  await test.step('count 254 of the 257 cans that are worth 2,350,479', async () => {
    await openMenu(page, 'Kho hàng', 'Kiểm kho');
    await start(page, 'Tạo phiếu kiểm');
    await press(page, 'Kiểm tất cả hàng');
    await page.getByLabel(`Thực tế: ${BEER.name} (Thùng)`).fill('10');
    await page.getByLabel(`Thực tế: ${BEER.name} (Lon)`).fill('14');
    await page.getByLabel(`Thực tế: ${TEA.name} (Chai)`).fill('12');
    await post(page, 'KK000001', 25);
    await expect(figure(page, 'Giá trị lệch')).toContainText('-27,437');
  });

  await test.step('open a branch, and send it 2 cartons', async () => {
    await openMenu(page, 'Kho hàng', 'Chuyển kho');
    await press(page, 'Tạo phiếu chuyển');
    await start(page, 'Mở chi nhánh');
    await fill(page, { 'Tên cửa hàng': BRANCH, 'Địa chỉ': '8 Bạch Đằng, Đà Nẵng' });
    await saveDialog(page);
    await expect(page.getByLabel('Cửa hàng nhận')).toHaveValue(BRANCH);
    await addLine(page, 'BIA24', BEER, { 'Số lượng': '2' });
    await post(page, 'CK000001', 27);
    await expect(figure(page, 'Giá trị')).toContainText('439,000');
  });

  await test.step('lock the month, and give the accountant an account', async () => {
    await openLastMonth(page);
    await button(page.getByRole('group', { name: STORE }), `Khoá sổ đến ${formatDay(lastDay())}`).click();
    await press(page, 'Khoá sổ');
    await expect(page.getByText(`Sổ đã khoá đến hết ngày ${formatDay(lastDay())}.`)).toBeVisible();

    await openMenu(page, 'Cài đặt', 'Tài khoản');
    await start(page, 'Thêm tài khoản');
    await choose(page, 'Vai trò', 'Kế toán');
    await fill(page, {
      'Họ tên': 'Đặng Thanh Thuý',
      Email: 'thuy@example.com',
      'Số điện thoại': '0905550103',
      'Số CCCD': '046000000001',
      'Địa chỉ': '7 Bến Nghé, Huế',
      'Tên đăng nhập': ACCOUNTANT.user_name,
      'Mật khẩu': ACCOUNTANT.password,
    });
    await press(page, 'Lưu');
    await expect(row(page, 'Đặng Thanh Thuý')).toBeVisible();
    await signOut(page);
    await signInByForm(page, ACCOUNTANT);
  });

  await test.step('the accountant cannot post into the month', async () => {
    await openMenu(page, 'Công nợ', 'Công nợ nhà cung cấp');
    await expectRow(page, SUPPLIER, { 'Nợ phải trả': '4,595,560' });
    await button(row(page, SUPPLIER), 'Trả tiền').click();
    await typeDate(dialog(page), 'Ngày', day(28));
    await fill(page, { 'Số tiền chi': '1000' });
    await press(page, 'Lưu');
    await expect(dialog(page)).toContainText(formatDay(addDays(lastDay(), 1)));
    await press(page, 'Huỷ');
    await press(page, 'Bỏ thay đổi');
  });

  await test.step("the accountant reads the month's figures, and exports what is behind them", async () => {
    await openLastMonth(page);
    for (const [name, amount] of Object.entries({
      // 84,000 + 3,086,927 + 93,073 − 271,463
      'Doanh thu (chưa VAT)': '2,992,537',
      // 64,021 + 2,195,000 + 240,000 + 66,000 − 219,500
      'Giá vốn hàng bán': '-2,345,521',
      'Lãi, lỗ khác từ kho': '-27,437',
      'Tiền thuê mặt bằng': '-500,000',
      'Lợi nhuận sau chi phí': '119,579',
      // 8,400 + 301,246 + 7,446 − 27,146, and 223,000 + 10,560
      'VAT bán ra': '289,946',
      'Thuế mua vào chưa có số hoá đơn': '233,560',
    }))
      await expect(row(page, name).getByRole('cell').last()).toHaveText(amount);
    expect((await exportedRows(page)).map(([item, details, , amount]) => [details ?? item, amount])).toEqual(
      expect.arrayContaining([
        ['Doanh thu', 2_992_537],
        ['Lợi nhuận', 119_579],
        // 1,500,000 + 3,388,173 + 100,519 − 298,609 − 3,000,000
        [AGENT, 1_690_083],
        // 4,000,000 + 2,453,000 + 142,560 − 2,000,000
        [SUPPLIER, 4_595_560],
      ]),
    );

    const revenue = row(page, 'Doanh thu (chưa VAT)').getByRole('link');
    expect(await readReport(revenue, { 'Giá vốn': '2,345,521' }, ['Mã', 'Doanh thu', 'Giá vốn'])).toEqual([
      ['DH000001', 84_000, 64_021],
      ['DH000002', 3_086_927, 2_435_000],
      ['DH000003', 93_073, 66_000],
      ['TH000001', -271_463, -219_500],
    ]);
    expect(
      await readReport(link(page, 'Nhập, xuất, tồn'), { 'Giá trị cuối kỳ': '1,950,042' }, [
        'Mã hàng',
        'Tồn cuối kỳ',
        'Giá trị cuối kỳ',
      ]),
    ).toEqual([
      ['BIA', 206, 1_884_042],
      ['TRA', 12, 66_000],
    ]);
    expect(
      await readReport(link(page, 'Số dư quỹ cuối kỳ'), { 'Số dư cuối kỳ': '10,592,400' }, ['Mã', 'Số dư']),
    ).toEqual([
      ['PC000001', 8_000_000],
      ['PC000002', 10_592_400],
      ['PT000001', 10_000_000],
      ['PT000002', 8_092_400],
      ['PT000003', 11_092_400],
    ]);
  });

  const api = await guest.signIn(OWNER);
  expect(await ok(api.get('/books/verify'))).toMatchObject({ ok: true, problems: [] });
});
