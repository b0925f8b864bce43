import { expect, test } from 'vitest';
import { readInTurn } from '../areas/operations/imports/intake/queue';
import { printQr } from '../print/printer';
import { builtWorker } from './worker';

test('a thread and a process start from their TypeScript, as in `npm run dev`', async () => {
  expect(builtWorker('qr-worker')).toBeUndefined();
  expect(await printQr('Bia')).toContain('<svg');
  const { batches } = await readInTurn({ subject: 'supplier', file: Buffer.from('Tên\nSao Mai') });
  expect(String(batches[0])).toContain('Sao Mai');
});
