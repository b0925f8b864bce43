import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../../../http/context';
import { providerUse, SEPAY } from '../../../runtime/providers';
import { connectSepay, type Pace, type Sepay, SepayError } from '../../../sepay/client';

const LONGEST_WAIT_MS = 5_000;
const LONGEST_PAUSE_MS = 3_600_000;

/** SePay counts the calls of an address, whatever their tokens, so every feed and process takes its turn from one row. */
function paceOf({ database, settings }: Services): Pace {
  /** Moves the next free instant, and gives how far off it was. */
  const move = (toWait: (wait: number) => number): Promise<number> =>
    database.write(async (db) => {
      const row = db.selectFrom('sepay_turn').select('free_at').forNoKeyUpdate();
      const ahead = Date.parse((await row.executeTakeFirstOrThrow()).free_at) - Date.now();
      // Further off than any pause, it was written by a wrong clock.
      const wait = ahead > LONGEST_PAUSE_MS ? 0 : Math.max(ahead, 0);
      const free_at = new Date(Date.now() + toWait(wait)).toISOString();
      await db.updateTable('sepay_turn').set({ free_at }).execute();
      return wait;
    });

  const gap = 1_000 / settings.SEPAY_CALLS_PER_SECOND;
  return {
    async turn() {
      const wait = await move((ahead) => (ahead > LONGEST_WAIT_MS ? ahead : ahead + gap));
      if (wait > LONGEST_WAIT_MS) throw new SepayError('busy');
      await sleep(wait);
    },
    async pause(ms) {
      await move((ahead) => Math.max(ahead, Math.min(ms, LONGEST_PAUSE_MS)));
    },
  };
}

export async function clientFor(services: Services, sealedToken: string | null): Promise<Sepay> {
  const { database, settings, secrets } = services;
  const { url } = await providerUse(database.reader, settings, SEPAY);
  if (!url) throw new SepayError('off');
  if (!sealedToken) throw new SepayError('no_token');
  return connectSepay(url, secrets.open(sealedToken), paceOf(services));
}
