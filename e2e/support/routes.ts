import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Audience } from '../../src/schema/pages';

export interface Route {
  path: string;
  audience: Audience;
}

const PRINTER = fileURLToPath(new URL('print-routes.mjs', import.meta.url));

let table: Route[] | undefined;

/** The app's own route table, or the part of it that is meant for these audiences. */
export function routesFor(...audiences: Audience[]): Route[] {
  table ??= JSON.parse(execFileSync(process.execPath, [PRINTER], { encoding: 'utf8' }));
  return table.filter(({ audience }) => audiences.includes(audience));
}

/** The address of a route without a record, as `/orders/detail` for `/orders/detail/:id?`. */
export function plainAddress({ path }: Route): string | undefined {
  const address = path.replace(/\/:\w+\?$/, '');
  return address.includes(':') ? undefined : address;
}

export function takesRecord({ path }: Route): boolean {
  return path.includes(':');
}

/** The first of these links that leads to the route with a record. */
export function linkTo({ path }: Route, links: string[]): string | undefined {
  const pattern = new RegExp(`^${path.replaceAll(/:\w+\??/g, '\\d+')}(\\?|$)`);
  return links.find((link) => pattern.test(link));
}
