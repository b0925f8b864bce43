import { expect, test } from 'vitest';
import { deliverable } from './deliverable';

const line = (product_id, quantity, factor = 1) => ({ product_id, quantity, factor });

test('stock goes to earlier lines first, in whole units unless a fraction was ordered', () => {
  const [beer, rice, service] = [1, 2, 3];
  const stock = new Map([
    [beer, 60_000],
    [rice, 1_250],
    [service, null],
  ]);
  const lines = [line(beer, 3, 24), line(beer, 20), line(beer, 1), line(rice, 1.5), line(service, 4)];

  expect(deliverable(lines, stock)).toEqual([2, 12, 0, 1.25, 4]);
});
