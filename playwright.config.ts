import { defineConfig } from 'playwright/test';
import { findChromium, findHeadlessShell } from './scripts/lib/programs.mjs';

/** Tests that need the browser's own PDF viewer or a camera, which the headless shell lacks. */
const WITH_VIEWER = /@viewer/;

// A test's page lives too briefly to repay the slowest of V8's compilers, and a GPU would only be emulated.
const args = [
  '--js-flags=--max-opt=2 --no-maglev-inlining --no-flush-bytecode --single-threaded-gc --initial-old-space-size=256',
  '--disable-gpu',
];
/** Otherwise each test also starts a process for a page that never comes. */
const NO_SPARE_RENDERER = '--renderer-process-limit=1';
const chromium = await findChromium();

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  reporter: 'list',
  // These end a test that hangs. A busy machine must not reach them.
  timeout: 1_200_000,
  expect: { timeout: 120_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'vi-VN',
    // Neither Vietnam's zone nor the server's, so that a day taken from the wrong clock shows.
    timezoneId: 'Pacific/Kiritimati',
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 120_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromium, args },
  },
  projects: [
    {
      name: 'shell',
      grepInvert: WITH_VIEWER,
      use: {
        launchOptions: {
          executablePath: findHeadlessShell() ?? chromium,
          args: [...args, NO_SPARE_RENDERER],
        },
      },
    },
    { name: 'chromium', grep: WITH_VIEWER },
  ],
});
