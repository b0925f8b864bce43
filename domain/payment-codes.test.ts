import fc from 'fast-check';
import { expect, test } from 'vitest';
import { counterCode, findPaymentCodes, paymentCode } from './payment-codes';

const at = (second: string) => `2026-03-04T05:06:${second}Z`;
const CODE = paymentCode('order', { id: 1_234, created_at: at('07.089') });
const codesIn = (note: string) => findPaymentCodes(note).map(({ code }) => code);

test('a code never changes, since it is on papers that customers keep', () => {
  expect([CODE, paymentCode('agent', { id: 1, created_at: at('00.000') })]).toEqual([
    'SKDRMEYQJCYSW',
    'SKK188K7SWB08',
  ]);
});

test('a code has 13 letters and digits, and gives back its record', () => {
  const record = [fc.constantFrom('order', 'agent'), fc.integer({ min: 1, max: 5e8 }), fc.nat(2e12)] as const;
  fc.assert(
    fc.property(...record, (kind, id, time) => {
      const created_at = new Date(time).toISOString();
      const code = paymentCode(kind, { id, created_at });
      expect(code).toMatch(/^SK[0-9A-Z]{11}$/);
      expect(findPaymentCodes(code)).toEqual([{ code, kind, id, second: created_at.slice(17, 23) }]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a counter sale's code follows from its UUID in any case, and from every digit of it", () => {
  const id = '0f8fad5b-d9cb-469f-a165-70867728950e';
  expect(findPaymentCodes(`ck ${counterCode(id.toUpperCase())}`)).toMatchObject([
    { kind: 'sale', code: 'SKQ9T4N9ME4FG' },
  ]);
  const others = [...id].flatMap((digit, place, all) =>
    digit === '-' ? [] : all.with(place, digit === '3' ? '4' : '3').join(''),
  );
  expect(new Set([id, ...others].map(counterCode)).size).toBe(33);
});

const BANK_NOTES = [
  (note, n) => `MBVCB.${n}.${note}.CT tu 0011${n} NGUYEN VAN SON toi 0451${n}`,
  (note, n) => `${n}.${n}.${n}.${note} FT26${n}`,
  (note, n) => `CT nhanh ${n} den: ${note}`,
  (note, n) => `TKThe :${n}, tai Sacombank. ${note} -CTLNHIDI${n}-1/1-CRE-002`,
  (note, n) => `MB(${n})(${note})`,
  (note, n) => `CUSTOMER ${note} - Ma gia o dich/ Trace ${n}`,
  (note, n) => `${note.toUpperCase()} GD ${n}-311226 08:15:02`,
];

test('finds it whatever a bank or a typist did to it', () => {
  const spellings = [
    CODE.toLowerCase(),
    [...CODE].join(' '),
    CODE.replace(/.{4}/g, '$&-'),
    `skd ${CODE}${CODE}`,
  ];
  for (const wrap of BANK_NOTES)
    for (const spelling of spellings)
      expect(codesIn(wrap(`Cô Sáu trả${spelling}`, 6_031_877))).toEqual([CODE]);

  const codes = Array.from({ length: 50 }, (_, id) => paymentCode('agent', { id, created_at: at('00.000') }));
  expect(codesIn(codes.join('').replaceAll('0', 'o').replaceAll('1', 'l'))).toEqual(codes);
});

test('one wrong symbol, or two that are swapped, make no code', () => {
  const slips = [...CODE].flatMap((own, place, symbols) => [
    ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].map((other) => symbols.with(place, other)),
    ...symbols.map((other, second) => symbols.with(place, other).with(second, own)),
  ]);
  const changed = slips.map((slip) => slip.join('')).filter((slip) => slip !== CODE);
  expect(changed.length).toBeGreaterThan(500);
  expect(changed.flatMap(codesIn)).toEqual([]);
});

test('notes full of reference numbers hold next to no code', () => {
  let state = 19;
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const reference = () => Array.from({ length: 16 }, () => below(36).toString(36)).join('');
  const notes = Array.from({ length: 20_000 }, (_, index) =>
    BANK_NOTES[index % BANK_NOTES.length](`tien hang SK ${below(1e9)} ${reference()}`, reference()),
  );
  const wellFormed = notes.flatMap(findPaymentCodes);
  expect(wellFormed.length).toBeLessThan(notes.length / 2_000);
  // Even then it must be a record's id, and that record's millisecond.
  expect(wellFormed.filter(({ id }) => id < 1_000_000)).toEqual([]);
});
