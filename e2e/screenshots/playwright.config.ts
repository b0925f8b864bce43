import { defineConfig } from 'playwright/test';
import tests from '../../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: 'scenes.ts',
  globalSetup: '../support/global-setup.ts',
});
