import type { Page } from 'playwright/test';
import { readSheet } from 'read-excel-file/node';

/** Presses the page's export button, and gives the rows of the workbook that it downloads. */
export async function exportedRows(page: Page): Promise<unknown[][]> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Xuất Excel' }).click();
  return readSheet(await (await download).path());
}
