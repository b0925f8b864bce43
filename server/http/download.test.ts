import { tmpdir } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '../testing';
import { Spool } from './spool';

test('a reader that lags gets every byte in order, and little waits in memory', async () => {
  const spool = new Spool(tmpdir());
  const pieces = Array.from({ length: 300 }, (_, nth) => Buffer.alloc(10_000 + nth, nth));
  const read = [];
  for (const [nth, piece] of pieces.entries()) {
    spool.add(piece);
    expect(spool.isFull).toBe(false);
    if (nth % 20 === 0) read.push(spool.read(5_000));
  }
  spool.end();
  read.push(await buffer(spool));

  expect(Buffer.concat(read.filter(Boolean)).equals(Buffer.concat(pieces))).toBe(true);
});
