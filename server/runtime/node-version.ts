import { createRequire } from 'node:module';
import { StartUpError } from './start-up-error';

const installed = createRequire(import.meta.url)('better-sqlite3/package.json') as { version: string };

/** npm chose better-sqlite3's release for the Node.js of that day. Under another, it would crash without a word. */
export function demandSuitableNode(driver = installed.version, nodeApi = process.versions.napi): void {
  const isPrebuilt = Number.parseInt(driver) >= 13;
  const takesPrebuilt = Number(nodeApi) >= 10;
  if (isPrebuilt !== takesPrebuilt)
    throw new StartUpError(
      'Sokho was installed for another version of Node.js: install Sokho again, best on Node.js 24.',
    );
}
