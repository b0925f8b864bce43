import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from 'playwright/test';
import { createRandom } from '../../server/demo/random';

/** Holds up each script and API call a little, and now and then for long, to bring out races. */
export async function addJitter(context: BrowserContext, seed: number): Promise<void> {
  const random = createRandom(seed);
  await context.route(/\/api\/|\.js$/, async (route) => {
    await sleep(random.between(0, random.chance(0.08) ? 1_500 : 60));
    await route.fallback();
  });
}
