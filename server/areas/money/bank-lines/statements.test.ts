import { describe } from 'vitest';
import { expect, expectInvalid, ok, test } from '../../../testing';
import { ACCOUNT, openAccount } from '../../../testing/statements';
import { savedAs, workbook } from '../../../testing/workbooks';

// Every sample has the same three transfers, in an account that opens at 10,000,000.
const NOTES = ['TRAN THI MO tra tien hang', 'Tra nha may Song Lam', 'LE VAN TAO ck'];
const [A, B, C] = NOTES;
const EXPECTED = [
  ['2026-03-13', 1_500_000, A],
  ['2026-03-14', -2_011_000, B],
  ['2026-03-14', 500_000, C],
];
const CLOSING = 9_989_000;

const split = (headings: string) => headings.split(';');
const blank = (count: number) => Array.from({ length: count }, () => []);
const csv = (rows) => rows.map((row) => row.map((cell) => `"${cell ?? ''}"`).join()).join('\r\n');
const xlsx = (rows, name?: string) => workbook([{ name, rows }]);

const vietcombank = (account = ACCOUNT) => [
  ['SAO KÊ TÀI KHOẢN'],
  ['Chủ tài khoản/ Account name:', null, 'CONG TY TNHH SONG XANH'],
  ['Số tài khoản/ Account number:', null, account],
  ['Số dư đầu kỳ/ Opening balance', null, '10,000,000'],
  split(
    'STT\nNo.;Ngày1/\nTNX Date/ Số CT/ Doc No;Ngày hiệu lực2/\nEffective date;Số tiền ghi nợ/\nDebit;Số tiền ghi có/\nCredit;Số dư/\nBalance;Nội dung chi tiết/\nTransactions in detail',
  ),
  [1, '13/03/2026\n5254 - 10001', '13/03/2026', null, '1,500,000', '11,500,000', A],
  [2, '14/03/2026\n5254 - 10002', '16/03/2026', '2,011,000', null, '9,489,000', B],
  [3, '14/03/2026\n5254 - 10003', '16/03/2026', null, '500,000', '9,989,000', C],
  ['Tổng số', null, null, '2,011,000', '2,000,000'],
  ['Số dư cuối kỳ/ Closing balance', null, '9,989,000'],
  ['Trân trọng cảm ơn quý khách'],
];

const SAMPLES = {
  'Vietcombank, long': savedAs('biff8', vietcombank()),
  'Vietcombank, among other accounts': xlsx([
    ...vietcombank('0011000000777'),
    ...vietcombank(),
    ...vietcombank('0011000000888'),
  ]),
  'Vietcombank, a sheet for each account': workbook([
    { rows: vietcombank('0011000000777') },
    { rows: vietcombank() },
  ]),
  'Vietcombank, short': csv([
    [`Số tài khoản: 0011xxxxx0001`],
    ['Số dư đầu kỳ: 10.000.000 VND', 'Số dư cuối kỳ: 9.989.000 VND'],
    split('Ngày giao dịch;Số tham chiếu;Số tiền ghi nợ;Số tiền ghi có;Mô tả'),
    ['13/03/2026', '5254 - 10001', '', '1.500.000', A],
    ['14/03/2026', '5254 - 10002', '2.011.000', '', B],
    ['14/03/2026', '5254 - 10003', '', '500.000', C],
  ]),
  Techcombank: xlsx(
    [
      ['Số tài khoản/Account number', ACCOUNT],
      ...blank(19),
      split(
        'Ngày KH thực hiện/Requesting date;Ngày giao dịch/Transaction date;Số bút toán/Reference number;Ngân hàng đối tác/Remitter bank;Tài khoản đích/Remitter account;Tên tài khoản đối ứng/Remitter name;Diễn giải/Description;Nợ/Debit;Có/Credit;Phí/Lãi/Fee/Interest;Thuế/Tax;Số dư/Running balance',
      ),
      [
        '2026-03-14 15:00:00',
        '2026-03-14',
        'FT26073002',
        'ACB',
        '220001',
        'LE VAN TAO',
        C,
        null,
        500_000,
        null,
        null,
        CLOSING,
      ],
      [
        '2026-03-14 09:00:00',
        '2026-03-14',
        'FT26073002',
        'MB',
        '330001',
        'SONG LAM',
        B,
        -2_000_000,
        null,
        -10_000,
        -1_000,
        9_489_000,
      ],
      [
        '2026-03-12 23:10:00',
        '2026-03-13',
        'FT26072001',
        'MB',
        '110001',
        'TRAN THI MO',
        A,
        null,
        1_500_000,
        null,
        null,
        11_500_000,
      ],
    ],
    'Txn enquiry',
  ),
  VietinBank: xlsx([
    ['LỊCH SỬ GIAO DỊCH'],
    ...blank(22),
    split(
      'STT;Ngày hạch toán;Mô tả giao dịch;Nợ;Có;Số dư TK;Số giao dịch;Số tài khoản đối ứng;Tên tài khoản đối ứng;Mã định danh TK ảo',
    ),
    split('No.;Accounting date;Transaction description;Debit;Credit;Account balance;Transaction number;;;'),
    [1, '13-03-2026 08:01:02', A, 0, 1_500_000, 11_500_000, '7001', '110001', 'TRAN THI MO'],
    [2, '14-03-2026 09:00:00', B, 2_011_000, 0, 9_489_000, '7002'],
    [3, '14-03-2026 15:00:00', C, 0, 500_000, CLOSING, '7003'],
  ]),
  MB: xlsx([
    ['SAO KÊ CHI TIẾT TÀI KHOẢN'],
    split(
      'STT;NGÀY GIAO DỊCH;NGÀY HẠCH TOÁN;PHÁT SINH NỢ;PHÁT SINH CÓ;SỐ DƯ;ĐƠN VỊ THỤ HƯỞNG/ĐƠN VỊ CHUYỂN;NỘI DUNG;BÚT TOÁN',
    ),
    ['1', '14/03/2026 15:00:00', '16/03/2026', '0.0', '500000.0', '9989000.0', 'LE VAN TAO', C, 'FT3'],
    ['2', '14/03/2026 09:00:00', '16/03/2026', '2011000.0', '0.0', '9489000.0', 'SONG LAM', B, 'FT2'],
    ['3', '13/03/2026 08:01:02', '13/03/2026', '0.0', '1500000.0', '1.15E7', 'TRAN THI MO', A, 'FT1'],
    ['TỔNG TIỀN', null, null, '2011000.0', '2000000.0'],
  ]),
  BIDV: savedAs('biff8', [
    ['BÁO CÁO CHI TIẾT SỐ DƯ TÀI KHOẢN'],
    ...blank(10),
    ['Ngày hiệu lực', 'Số tiền', null, 'Số dư', 'Mô tả'],
    [null, 'Ghi nợ', 'Ghi có'],
    [null, null, null, '10,000,000.00', 'Số dư đầu kỳ'],
    ['13/03/2026', '0.00', '1,500,000.00', '11,500,000.00', A],
    ['14/03/2026', '2,011,000.00', '0.00', '9,489,000.00', B],
    ['14/03/2026', '0.00', '500,000.00', '9,989,000.00', C],
  ]),
  ACB: xlsx([
    ['BẢNG SAO KÊ GIAO DỊCH'],
    ...blank(6),
    split('Ngày hiệu lực;Ngày giao dịch;Số GD;Nội dung giao dịch;Số tiền rút ra;Số tiền gửi vào;Số dư'),
    ['13/03/2026', '13/03/2026 08:01:02', 1, A, null, 1_500_000, 11_500_000],
    ['16/03/2026', '14/03/2026 09:00:00', 2, B, 2_011_000, null, 9_489_000],
    ['16/03/2026', '14/03/2026 15:00:00', 3, C, null, 500_000, CLOSING],
  ]),
  'ACB, older': `Ngày;Số GD;Diễn giải;Ghi nợ;Ghi có;Số dư\n13-03-26;1;${A};;1.500.000;11.500.000\n14-03-26;2;${B};2.011.000;;9.489.000\n14-03-26;3;${C};;500.000;9.989.000`,
  Agribank: xlsx([
    split('trdt;acctccyamt;aftrbal;rem;trcdnm;tomgntno'),
    ['13/03/2026', 1_500_000, 11_500_000, A, 'Chuyển khoản', '110001'],
    ['14/03/2026', -2_011_000, 9_489_000, B, 'Chuyển khoản'],
    ['14/03/2026', 500_000, CLOSING, C, 'Chuyển khoản'],
  ]),
  'dates in the title and the totals': `Sao kê tài khoản 01-03-2026\nNgày,Nợ,Có,Mô tả\n13/03/2026,,1500000,${A}\nCộng ngày 13/03/2026,,1500000,\n14/03/2026,2011000,,${B}\n14/03/2026,,500000,${C}\nSố dư cuối kỳ: 9989000`,
  'a column of words for signs': `Ngày,Loại,Số tiền,Mô tả,Số dư\n13/03/2026,Nhận tiền,1500000,${A},\n14/03/2026,Chuyển đi,2011000,${B},\n14/03/2026,Nhận tiền,500000,${C},9989000`,
  'a column of signs': `Ngày,Thay đổi,Số tiền,Mô tả,Số dư\n3/13/2026,+,1500000,${A},11500000\n3/14/2026,-,2011000,${B},9489000\n3/14/2026,+,500000,${C},9989000`,
};

const read = async (bank) => (await bank.lines()).map(({ date, amount, note }) => [date, amount, note]);
const refusal = async (reply) => {
  const { status, body } = await reply;
  expect(status).toBe(422);
  return [
    ...Object.values(body.errors ?? {}).flat(),
    ...(body.rows ?? []).map(({ row, message }) => `${row}: ${message}`),
  ].join('\n');
};

describe('reads', () => {
  for (const [name, file] of Object.entries(SAMPLES))
    test(name, async ({ shop }) => {
      const bank = await openAccount(shop.api);
      expect(await bank.bring(file)).toEqual([3, 0, 0]);
      expect(await read(bank)).toEqual(EXPECTED);
      expect((await bank.reconciled()).bank_balance).toBe(CLOSING);
      expect(await bank.bring(file)).toEqual([0, 3, 0]);
    });
});

test("a bank's two layouts are the same transfers", async ({ shop }) => {
  const bank = await openAccount(shop.api);
  await bank.bring(SAMPLES['Vietcombank, short']);
  expect(await bank.bring(SAMPLES['Vietcombank, long'])).toEqual([0, 3, 0]);
  expect(await bank.bring(SAMPLES['Vietcombank, short'])).toEqual([0, 3, 0]);
});

test('refuses a statement that is not whole, or not of this account, and says why', async ({ shop }) => {
  const bank = await openAccount(shop.api.with({ 'accept-language': 'en' }));
  const without = (row: number) => xlsx(vietcombank().toSpliced(row, 1));
  const plain = 'Ngày,Nợ,Có,Mô tả\n';
  const cases = [
    [xlsx(vietcombank('0011000000777')), `account 0011000000777, not of ${ACCOUNT}`],
    [without(5), 'balance in row 6 is 9,489,000, but the transfers give 7,989,000'],
    [without(6), 'balance in row 7 is 9,989,000, but the transfers give 12,000,000'],
    [without(7), 'closing balance is 9,989,000'],
    [`${plain}13/03/2026,,500,a\nTổng cộng,,900,`, 'total in row 3 is 900'],
    [`Loại tiền: USD\n${plain}13/03/2026,,500,a`, 'USD'],
    [`${plain}13/03/2026,,500,a\n,,700,b\n14/03/2026,,5,c`, '3: Please enter the date'],
    [`${plain}31/02/2026,,500,a`, '2: Date “31/02/2026” is not a date'],
    [`${plain}13/03/2999,,500,a`, 'after today'],
    [`${plain}13/03/2026,,1.5tr,a`, 'not a number'],
    [`${plain}13/03/2026,,,a`, 'Please enter the amount'],
    [`${plain}13/03/2026,4,5,a`, 'both money in and money out'],
    [`${plain}13/03/2026,,1,500,000,a`, 'more cells than the header'],
    [`${plain}2026-12-03,,500,a\n13/03/2026,,500,b`, 'swapped day and month'],
    [`${plain}3/4/2026,,500,a`, 'two ways'],
    [plain, 'no rows of data'],
  ];
  for (const [file, reason] of cases) expect(await refusal(bank.send(file))).toContain(reason);
  expect(await bank.lines()).toEqual([]);

  await bank.bring(`${plain}3/4/2026,,500,a`, { date_order: 'mdy' });
  expect(await read(bank)).toEqual([['2026-03-04', 500, 'a']]);
});

test("a payer's note is never taken for anything else", async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const notes = [
    'Tổng cộng',
    'Số dư cuối kỳ: 5',
    'So tai khoan 123456789',
    'Tªn hµng',
    '=1+1',
    '<b>"a", b</b>',
  ];
  await bank.bring(notes.map((note, at) => [`FT${at}`, 1_000, note]));
  expect((await bank.lines()).map(({ note }) => note)).toEqual(notes);
});

test("someone's own column of notes is passed over", async ({ shop }) => {
  const bank = await openAccount(shop.api);
  await bank.bring('Ngày,Số tiền,Mô tả,Ghi chú\n13/03/2026,500,a,đã xem');
  expect(await read(bank)).toEqual([['2026-03-13', 500, 'a']]);
});

test("another bank's columns are chosen once", async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const file = (row: string) =>
    `Ngân hàng Sao Mai\nSố tài khoản,${ACCOUNT}\nKhi nào,Lời nhắn,Biến động\n${row}`;
  const { body } = await bank.send(file('13/03/2026,a,500'));
  expect(body.layout.columns.map(({ heading }) => heading)).toEqual(['Khi nào', 'Lời nhắn', 'Biến động']);

  await bank.bring(file('13/03/2026,a,500'), {
    mapping: JSON.stringify({ 0: 'date', 1: 'note', 2: 'signed_amount' }),
  });
  await bank.bring(file('14/03/2026,b,-200'));
  expect(await read(bank)).toEqual([
    ['2026-03-13', 500, 'a'],
    ['2026-03-14', -200, 'b'],
  ]);
  await expectInvalid(bank.send('Lời nhắn,Khi nào,Biến động\nc,15/03/2026,1'), 'mapping');

  const other = await openAccount(shop.api, { account_number: '22220001' });
  await expectInvalid(other.send('Khi nào,Lời nhắn,Biến động\n13/03/2026,a,500'), 'mapping');
  await ok(
    other.send('13/03/2026,a,500\n13/03/2026,b,600', {
      mapping: '{"0":"date","1":"note","2":"signed_amount"}',
    }),
  );
  expect(await other.bring('14/03/2026,c,700\n14/03/2026,d,800')).toEqual([2, 0, 0]);

  // Columns that were chosen wrongly go with their lines.
  await ok(shop.api.delete('/bank-lines/destroy', { ids: (await bank.lines()).map(({ id }) => id) }));
  await expectInvalid(bank.send(file('14/03/2026,b,-200')), 'mapping');
});
