import { expect, test } from 'vitest';
import { print } from './printer';

const label = (nth) => ({ name: 'Bia', price: '1 đ', code: 'B', link: `/${nth}`, barcode: '', copies: 1 });
const labels = (length) => ({
  kind: 'labels',
  labels: Array.from({ length }, (_, nth) => label(nth)),
  layout: 'a4_24',
  symbol: 'qr',
  output: 'pdf',
});

test('a short job does not wait for a long one, which can be given up', async () => {
  const controller = new AbortController();
  const long = print(labels(50_000), controller.signal).then(
    () => 'made',
    () => 'given up',
  );

  expect(String(await print(labels(1)))).toMatch(/^%PDF/);
  controller.abort();
  expect(await long).toBe('given up');
});
