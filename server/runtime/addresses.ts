const OWN_HOSTS = new Set(['localhost', '127.0.0.1', '[::1]']);

/** No # anywhere, and no @ in the path or in a query's first name, where only a password's tail would put one. */
const WHOLE_PASSWORD = /^\w+:\/\/[^/?#]*(\/[^?#@]*)?(\?[^#@=]*(=[^#]*)?)?$/;

export const ESCAPED_PASSWORD = 'written with %23, %2F, %3F and %25 for any #, /, ? and % in its password';

/** A raw #, / or ? ends a password early, and the user name is then taken for the host. */
export function hasWholePassword(address: string): boolean {
  return WHOLE_PASSWORD.test(address);
}

/** Where a password may go without TLS. */
export function isOwnMachine(address: string): boolean {
  return OWN_HOSTS.has(new URL(address).hostname.toLowerCase());
}

export function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** Whether it leads every device only to itself. `URL` has already rewritten such forms as `127.1`. */
export function isLoopback(address: string): boolean {
  return /localhost|^(127|0)(\.\d+){3}$|^\[::(1?|ffff:7f\w\w:\w+)\]$/.test(new URL(address).hostname);
}

export function webAddressOf(host: string, port: number): string {
  return `http://${host.replace(/.*:.*/, '[$&]')}:${port}`;
}
