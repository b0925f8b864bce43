import type { BrowserContext, Locator, Page } from 'playwright/test';
import { watchUnrest } from './unrest';

const REST_LIMIT_MS = 60_000;
const ON_PAGE = ['goto', 'reload', 'goBack', 'goForward', 'setViewportSize'];
const ON_KEYBOARD = ['press', 'type', 'insertText'];
const ON_POINTER = ['click', 'dblclick', 'tap', 'hover', 'check', 'uncheck', 'dispatchEvent', 'screenshot'];
const ON_INPUT = [
  'focus',
  'fill',
  'press',
  'pressSequentially',
  'selectText',
  'selectOption',
  'setInputFiles',
];

let isHurried = false;
let areLocatorsPatient = false;

/** Waits until the app has finished what the last step started: its requests, debounces, lazy parts and renders. */
export async function atRest(page: Page): Promise<void> {
  if (isHurried || page.isClosed() || !page.url().startsWith('http')) return;
  try {
    const work = await page.evaluate((limit) => window.whenAtRest?.(limit), REST_LIMIT_MS);
    if (work) console.warn(`${page.url()} never came to rest, because of ${work}. Use \`meanwhile\` there.`);
  } catch (error) {
    // The page has been replaced by another.
    if (!page.isClosed() && !/context was destroyed/.test(error.message)) throw error;
    await atRest(page);
  }
}

/** Takes these steps without waiting for rest, as while a reply is held back. */
export async function meanwhile<Result>(steps: () => Promise<Result>): Promise<Result> {
  isHurried = true;
  return steps().finally(() => (isHurried = false));
}

function waitBefore<Owner>(owner: Owner, names: string[], pageOf: (owner: Owner) => Page): void {
  for (const name of names) {
    const act = owner[name];
    owner[name] = async function (this: Owner, ...values: unknown[]) {
      await atRest(pageOf(this));
      return await act.apply(this, values);
    };
  }
}

/** An assertion gives up as soon as its locator matches twice, which it may do on a page that is about to go. */
function outwaitDoubles(everyLocator): void {
  const look = everyLocator._expect;
  everyLocator._expect = async function (this: Locator, ...values: unknown[]) {
    const result = await look.apply(this, values);
    if (!result.errorMessage?.includes('strict mode violation')) return result;
    await atRest(this.page());
    return look.apply(this, values);
  };
}

/** Runs in the page. The app takes a reply that is seconds late for a lost connection, which a busy machine is not. */
function lengthenDeadlines(): void {
  const { timeout } = AbortSignal;
  AbortSignal.timeout = (ms) => timeout.call(AbortSignal, 20 * ms);
}

/** Makes each action wait for rest first, so that it meets the same screen on a fast machine and a slow one. */
export async function actAtRest(context: BrowserContext): Promise<void> {
  await context.addInitScript(watchUnrest);
  await context.addInitScript(lengthenDeadlines);
  context.on('page', (page) => {
    waitBefore(page, ON_PAGE, () => page);
    waitBefore(page.keyboard, ON_KEYBOARD, () => page);
    if (areLocatorsPatient) return;
    areLocatorsPatient = true;
    const everyLocator: Locator = Object.getPrototypeOf(page.locator('html'));
    waitBefore(everyLocator, [...ON_POINTER, ...ON_INPUT], (locator) => locator.page());
    outwaitDoubles(everyLocator);
  });
}
