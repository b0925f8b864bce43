import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from 'playwright/test';
import { row } from './locators';

export const PHONE = { width: 390, height: 844 };

/** axe finds nothing serious on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // Half-faded text would be judged on its passing contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (animation) =>
          animation.playState !== 'running' || animation.effect.getTiming().iterations === Infinity,
      ),
  );
  // Sending axe to the page takes about as long as its run, so a page that has it gets an empty script.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // The app has no frames, so axe need not gather its results in a second tab.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(serious).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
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
  const headings = await page.locator('thead tr > *').allTextContents();
  for (const [heading, text] of Object.entries(cells)) {
    expect(headings).toContain(heading);
    await expect(row(page, name).getByRole('cell').nth(headings.indexOf(heading))).toHaveText(text);
  }
}
