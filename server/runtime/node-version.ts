import { createRequire } from 'node:module';
import { StartUpError } from './start-up-error';

const installed = createRequire(import.meta.url)('better-sqlite3/package.json') as { version: string };

/** npm chose better-sqlite3's release for the Node.js of that day. Under another, it would crash without a word. */
export function demandSuitableNode(driver = installed.version, nodeApi = process.versions.napi): void {
  const isPrebuilt = Number.parseInt(driver) >= 13;
  const takesPrebuilt = Number(nodeApi) >= 10;
  if (isPrebuilt !== takesPrebuilt)
    throw new StartUpError(
      `The installed SQLite driver does not suit Node.js ${process.versions.node}: install Sokho again on Node.js 24, 22.14 or later, or 20.19, which in a clone "npm start" or "npm test" does.`,
    );
}
