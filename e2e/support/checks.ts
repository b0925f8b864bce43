import { readFileSync } from 'node:fs';
import { expect, type Page } from 'playwright/test';
import { measureEachLookOnce } from './contrast';
import { row } from './locators';
import { atRest } from './rest';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export const PHONE = { width: 390, height: 844 };

/** Runs in the page. Rules that can find nothing serious are left out, since some of them are slow. */
async function seriousViolations(scope: string): Promise<string[]> {
  const { axe } = window;
  const mild = axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run(scope, { rules, resultTypes: ['violations'], selectors: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
}

/** axe finds nothing serious on the page as it stands, or in the part that `scope` selects. */
export async function expectAccessible(page: Page, scope = 'html'): Promise<void> {
  await atRest(page);
  // Half-faded text would be judged on its passing contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (animation) =>
          animation.playState !== 'running' || animation.effect.getTiming().iterations === Infinity,
      ),
  );
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(AXE);
    await page.evaluate(measureEachLookOnce);
  }
  expect(await page.evaluate(seriousViolations, scope)).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  await atRest(page);
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await expect.poll(overflow).toBe(0);
}

/** The totals on screen, by their labels, are these amounts of đồng. */
export async function expectFigures(page: Page, figures: Record<string, string>): Promise<void> {
  for (const [label, amount] of Object.entries(figures)) {
    await expect(page.locator(`dt:text-is("${label}") + dd`).last()).toHaveText(`${amount} VNĐ`);
  }
}

/** The named row holds these texts under these headings. */
export async function expectRow(page: Page, name: string, cells: Record<string, string>): Promise<void> {
  await expect(row(page, name)).toBeVisible();
  await atRest(page);
  const headings = await page.locator('thead tr > *').allTextContents();
  for (const [heading, text] of Object.entries(cells)) {
    expect(headings).toContain(heading);
    await expect(row(page, name).getByRole('cell').nth(headings.indexOf(heading))).toHaveText(text);
  }
}
