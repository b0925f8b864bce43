import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { chunked } from '../db/rows';
import type { Meter } from '../http/context';

// Small enough for a batch's garbage to die young.
const BATCH_SIZE = 100;

/** SQLite's calls never leave the thread, so long work has to let other requests in between its batches. */
export async function inBatches<Item>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<void> | void,
  { meter, size = BATCH_SIZE }: { meter?: Meter; size?: number } = {},
): Promise<void> {
  for (const batch of chunked(items, size)) {
    await work(batch);
    meter?.advance(batch.length);
    await yieldToOthers();
  }
}

const PAGE_SIZE = 2_000;

/** All the rows of a select that is in order of id, a page at a time. */
export async function inPages<Row extends { id: number }>(
  page: (afterId: number, size: number) => Promise<Row[]>,
  work: (rows: Row[]) => Promise<void> | void,
): Promise<void> {
  let rows = await page(0, PAGE_SIZE);
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    await work(rows);
    await yieldToOthers();
    rows = await page(last.id, PAGE_SIZE);
  }
}
