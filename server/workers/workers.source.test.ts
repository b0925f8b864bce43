import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { printQr } from '../print/printer';
import { builtWorker, callsTo, startWorker } from './worker';

test('a thread and a process start from their TypeScript, as in `npm run dev`', async () => {
  expect(builtWorker('qr-worker')).toBeUndefined();
  expect(await printQr('Bia')).toContain('<svg');

  const thread = startWorker('qr-worker', new URL('../print/qr-worker.ts', import.meta.url));
  thread.postMessage('Bia', []);
  const answer = await new Promise((resolve, reject) =>
    thread.once('message', resolve).once('error', reject),
  );
  await thread.terminate();
  expect(answer.output).toContain('<svg');
});

test('a call that waits its turn is given up at once', async () => {
  const silent = { send() {}, setBusy() {}, end() {}, errorOfExit: () => new Error() };
  const call = callsTo(() => ({ ...silent, events: new EventEmitter() }));
  const controller = new AbortController();
  void call('never answered');
  const waiting = call('next', controller.signal);
  controller.abort(new Error('Stopped'));
  await expect(waiting).rejects.toThrow('Stopped');
});
