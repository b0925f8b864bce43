import { expect, type Reply, startApp, test as base } from '..';
import { sepaySettings } from '../sepay';

/** Like the usual `test`, but it fails on anything that the server logs as an error, even after a reply has begun. */
export const test = base.extend<{ errorLog: string[]; checksLog: void }>({
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  errorLog: [async ({}, provide) => provide([]), { scope: 'file' }],
  app: [
    async ({ viettel, sepay, errorLog }, provide) => {
      const app = await startApp(
        {
          VIETTEL_BASE_URL: viettel.url,
          ...sepaySettings(sepay),
          LOG_LEVEL: 'error',
          TRUST_PROXY: 'loopback',
        },
        { logStream: { write: (line) => void errorLog.push(JSON.parse(line).err?.stack ?? line) } },
      );
      await provide(app);
      await app.close();
    },
    { scope: 'file' },
  ],
  checksLog: [
    async ({ errorLog }, provide) => {
      await provide();
      expect([...new Set(errorLog.splice(0))]).toEqual([]);
    },
    { auto: true },
  ],
});

/** Success, or a refusal with a finished sentence. `sent` is shown if it is neither. */
export function expectClearAnswer({ status, body }: Pick<Reply, 'status' | 'body'>, sent: string): void {
  const isClear =
    status < 500 && /\p{L}/u.test(body?.message ?? '') && !/undefined|\[object/.test(body.message);
  expect
    .soft(status < 300 || isClear, `${status} ${JSON.stringify(body?.message)} for ${sent.slice(0, 1_000)}`)
    .toBe(true);
}
