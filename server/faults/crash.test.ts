import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN, createApi, expect, openShop, overHttp, test } from '../testing';
import { install } from '../testing/installation';
import { startTrade } from '../testing/trade';

const CRASHES = Number(process.env.CRASHES ?? 15);

test(
  `${CRASHES} crashes in the middle of trade lose nothing confirmed, and leave nothing half done or doubled`,
  { timeout: CRASHES * 15_000 },
  async () => {
    const { start } = await install();
    let running = Promise.resolve(start());
    const guest = createApi(async (request) => overHttp(await (await running).address())(request));
    const trade = await startTrade(await openShop(await guest.signIn(ADMIN)));

    for (let crash = 0; crash < CRASHES; crash += 1) {
      // A different moment each time, so that the crashes fall on different steps of different writes.
      await trade.untilConfirmed(10 + (crash % 7));
      await sleep((crash * 5) % 23);
      const server = await running;
      running = server.stop('SIGKILL').then(() => start());
    }

    await trade.closeAndCheck();
    expect(trade.setbacks()).toEqual([0]);
  },
);
