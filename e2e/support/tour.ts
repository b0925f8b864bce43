import type { Page } from 'playwright/test';
import { atRest } from './rest';
import { linkTo, plainAddress, type Route, takesRecord } from './routes';

/** Called for each screen and dialog, once it has loaded. `scope` selects what is new. */
type Inspect = (name: string, scope: string) => Promise<void>;

const LOADING = '[role=progressbar]:not([aria-valuenow]), .MuiSkeleton-root, #splash';
const DIALOG = '[role=dialog]';

/** Walks through screens and their dialogs without reloading, and notes the links that it passes. */
export function startTour(page: Page, inspect: Inspect) {
  const links: string[] = [];
  const openedDialogs = new Set<string>();

  // Looks at each frame, where a locator would soon wait half a second between looks.
  const until = (selector: string, isThere = true) =>
    page.waitForFunction(([css, wanted]) => Boolean(document.querySelector(css)) === wanted, [
      selector,
      isThere,
    ] as const);

  async function look(name: string, scope = 'html'): Promise<void> {
    await atRest(page);
    await until(LOADING, false);
    links.push(
      ...(await page.locator('a[href^="/"]').evaluateAll((all) => all.map((a) => a.getAttribute('href')))),
    );
    await inspect(name, scope);
  }

  /** Each kind of dialog opens once: a button is known by its words, and a row's title by its list. */
  async function openDialogs(address: string): Promise<void> {
    const buttons = await page.evaluateHandle(() =>
      [...document.querySelectorAll<HTMLElement>('main button[aria-haspopup=dialog]:enabled')].filter(
        (button) => button.checkVisibility(),
      ),
    );
    const names = await buttons.evaluate((all) =>
      all.map((button) => (button.matches('.MuiLink-root') ? '' : (button.ariaLabel ?? button.textContent))),
    );
    for (const [index, name] of names.entries()) {
      const kind = name || address;
      if (openedDialogs.has(kind)) continue;
      openedDialogs.add(kind);
      // Without the pointer, which would leave tooltips over later screens.
      await buttons.evaluate((all, wanted) => all[wanted].click(), index);
      await until(DIALOG);
      await look(`${address} ${name || 'row'}`, DIALOG);
      await page.locator(DIALOG).press('Escape');
      await until(DIALOG, false);
      await atRest(page);
    }
  }

  async function visit(address: string): Promise<void> {
    // The last screen stays until the next one has loaded, so wait for another heading.
    await until('h1');
    await atRest(page);
    await page.evaluate((to) => {
      if (location.pathname === to) return;
      document.querySelector('h1').dataset.left = '';
      history.pushState({ idx: history.state.idx + 1, key: String(history.length) }, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
      scrollTo(0, 0);
    }, address);
    await until('h1:not([data-left])');
    await look(address);
    await openDialogs(address);
  }

  /** By a full load, for a page outside the app's frame. */
  async function load(address: string, name: string): Promise<void> {
    await page.goto(address);
    await page.locator('h1').waitFor();
    await look(name);
  }

  /**
   * Visits each route without a record, then with the first record that a screen links to.
   * Gives the routes that none links to.
   */
  async function visitAll(routes: Route[], knownLinks: string[] = []): Promise<string[]> {
    for (const address of routes.map(plainAddress).filter(Boolean)) await visit(address);
    const waiting = new Set(routes.filter(takesRecord));
    const linkOf = (route: Route) => linkTo(route, [...knownLinks, ...links]);
    for (let route: Route; (route = [...waiting].find(linkOf)); waiting.delete(route))
      await visit(linkOf(route));
    return [...waiting].map(({ path }) => path);
  }

  return { load, visit, visitAll };
}
