import { startMockViettel } from '../../server/viettel/mock';
import { test } from '.';

/** The server calls a mock invoice provider of the test's own. */
export const testWithViettel = test.extend<{ viettel: Awaited<ReturnType<typeof startMockViettel>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  viettel: async ({}, provide) => {
    const viettel = await startMockViettel();
    await provide(viettel);
    await viettel.close();
  },
  serverEnv: ({ viettel }, provide) => provide({ VIETTEL_BASE_URL: viettel.url }),
});
