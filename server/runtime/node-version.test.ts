import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAIN, spawnNode } from '../testing/process';
import { demandSuitableNode } from './node-version';

test('a driver that was installed for another Node.js is refused in one sentence', () => {
  expect(() => demandSuitableNode('13.2.0', '9')).toThrow('install Sokho again');
  expect(() => demandSuitableNode('12.11.1', '10')).toThrow('install Sokho again');
  expect(() => demandSuitableNode('12.11.1', '9')).not.toThrow();
  expect(() => demandSuitableNode('13.2.0', '10')).not.toThrow();
});

test('such a driver does not stop a command on PostgreSQL, unless that opens a SQLite file', async () => {
  const napi = Number(process.versions.napi) < 10 ? 10 : 9;
  const otherNode = `data:text/javascript,Object.defineProperty(process.versions,'napi',{value:'${napi}'})`;
  const run = (...words) =>
    spawnNode(['--import', otherNode, MAIN, ...words], { DATABASE_URL: 'postgres://localhost/unused' }).ended;
  expect((await run('backup')).output).toContain('pg_dump');
  expect((await run('verify', 'backup.sqlite')).output).toContain('install Sokho again');
});

test('the lock file holds the driver that needs no compiler, with the mark that `npm run prepare` puts back', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const [, newer] = packages[''].dependencies['better-sqlite3'].split(' || ');
  expect(packages['node_modules/better-sqlite3']).toMatchObject({ version: newer, gypfile: false });
});
