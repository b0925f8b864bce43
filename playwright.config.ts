import { defineConfig } from 'playwright/test';
import { findChromium } from './scripts/lib/programs.mjs';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'vi-VN',
    // Neither Vietnam's zone nor the server's, so that a day taken from the wrong clock shows.
    timezoneId: 'Pacific/Kiritimati',
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: await findChromium() },
  },
});
