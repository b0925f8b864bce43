import { expect, test } from 'vitest';
import { placingOf } from './placing';

test('a scan adds to the lot that was begun last, and otherwise to the first line', () => {
  const keyAmong = (...lots) => {
    const all = lots.map((lot, key) => ({ key, lot, product_id: 1, unit: 'Lon' }));
    return placingOf({ latest: () => all }, {}, {}).lineFor({ id: 1 }, 'Lon').key;
  };
  expect([keyAmong('A', 'B'), keyAmong('A', null), keyAmong(null, null)]).toEqual([1, 1, 0]);
});
