import { cleanup, configure, prettyDOM } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { DEFAULT_LANGUAGE } from '../../domain/languages';
import { i18nProvider } from '../providers/i18nProvider';
import { forgetKeys } from '../ui/keyboard/scans';
import { stampKeysByHand } from './keyPace';
import { keepStylesLean } from './leanStyles';
import { skipOwnerStacks } from './noOwnerStacks';
import { settle } from './settle';

keepStylesLean();
skipOwnerStacks();
stampKeysByHand();

// A read that outlives its test's fake server must not reach the network.
globalThis.fetch = () => Promise.reject(new TypeError('No fake server'));

configure({
  // A screen's code loads on first use, which is slow on a busy machine.
  asyncUtilTimeout: 60_000,
  // A wait fails many times before it passes, and each failure would print the whole page.
  getElementError: (message) => new Error(message),
});

// The next test runs in the same page, even if it is in another file.
afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') console.log(prettyDOM());
  cleanup();
  vi.useRealTimers();
  await settle();
  forgetKeys();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
  await i18nProvider.changeLocale(DEFAULT_LANGUAGE);
});
