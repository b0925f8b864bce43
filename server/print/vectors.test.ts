import { expect, test } from 'vitest';
import { vietQrPayload } from '../../domain/vietqr';
import { amountInWords } from './words';

test.for([
  [
    '970436',
    '0000000001',
    0,
    '',
    '00020101021138540010A00000072701240006970436011000000000010208QRIBFTTA53037045802VN6304B690',
  ],
  [
    '970415',
    '0000000002',
    1_250_000,
    'DH000123',
    '00020101021238540010A00000072701240006970415011000000000020208QRIBFTTA5303704540712500005802VN62120808DH00012363048858',
  ],
  [
    '970422',
    '0000 0000 03',
    50_000,
    'DH000397',
    '00020101021238540010A00000072701240006970422011000000000030208QRIBFTTA53037045405500005802VN62120808DH00039763040026',
  ],
])('builds the VietQR payload for bank %s', ([bin, accountNumber, amount, note, payload]) => {
  expect(vietQrPayload({ bin, accountNumber, amount, note })).toBe(payload);
});

const transfer = { bin: '970436', accountNumber: '0000000001', amount: 1_000, note: 'DH1' };

test.for([
  { bin: '97' },
  { bin: null },
  { accountNumber: '1'.repeat(20) },
  { accountNumber: '12/34' },
  { amount: -5 },
  { amount: 0.5 },
])('builds no payload with %o', (wrong) => {
  expect(vietQrPayload({ ...transfer, ...wrong })).toBeNull();
});

test('keeps a transfer note to 25 plain characters', () => {
  expect(vietQrPayload({ ...transfer, note: `Đơn #1 ${'ệ'.repeat(120)}` })).toContain(
    `62290825DON 1 ${'E'.repeat(19)}6304`,
  );
});

test.for([
  [0, 'Không'],
  [11, 'Mười một'],
  [15, 'Mười lăm'],
  [21, 'Hai mươi mốt'],
  [24, 'Hai mươi tư'],
  [105, 'Một trăm linh năm'],
  [1_005, 'Một nghìn không trăm linh năm'],
  [1_015_000, 'Một triệu không trăm mười lăm nghìn'],
  [1_000_021_000, 'Một tỷ không trăm hai mươi mốt nghìn'],
  [-55_000, 'Âm năm mươi lăm nghìn'],
])('reads %i in words', ([amount, words]) => {
  expect(amountInWords(amount)).toBe(`${words} đồng`);
});
