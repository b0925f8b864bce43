import { expect, test } from '../testing';

test.for(['/health', '/products', '/no-such-path'])(
  'the reply to %s has the security headers',
  async (path, { app }) => {
    const { headers } = await app.guest.get(path);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
    });
    expect(headers).not.toHaveProperty('access-control-allow-origin');
    expect(headers['content-security-policy'].split(';')).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "script-src 'self' 'wasm-unsafe-eval'",
        'object-src blob:',
        "frame-ancestors 'none'",
      ]),
    );
  },
);

test("a store's data is never cached", async ({ admin }) => {
  for (const path of ['/products', '/products/export']) {
    expect((await admin.get(path)).headers['cache-control']).toBe('no-store');
  }
});
