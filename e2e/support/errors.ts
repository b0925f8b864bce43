import type { BrowserContext } from 'playwright/test';

// Chromium logs every refusal, and the API refuses bad input by design.
const REFUSAL = /^Failed to load resource: the server responded with a status of 4\d\d/;

/** Collects the uncaught errors and console errors of every page. */
export function watchErrors(context: BrowserContext) {
  const errors: string[] = [];
  const allowed = [REFUSAL];
  context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return {
    allow: (pattern: RegExp) => void allowed.push(pattern),
    unexpected: () => errors.filter((text) => !allowed.some((pattern) => pattern.test(text))),
  };
}
