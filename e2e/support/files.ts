import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright/test';
import { readSheet } from 'read-excel-file/node';
import { writeXlsx } from '../../server/sheets/xlsx-writer';
import { button } from './locators';

export function csv(lines: string[], name = 'du-lieu.csv') {
  return { name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) };
}

export async function xlsx([headings, ...rows]) {
  const parts = [];
  const columns = headings.map((heading) => ({ heading, type: 'text' as const }));
  await writeXlsx({ title: 'Hàng hoá', columns, batches: [rows] }, (bytes) => parts.push(bytes));
  return { name: 'hang-hoa.xlsx', mimeType: 'application/octet-stream', buffer: Buffer.concat(parts) };
}

/** Chooses the file in the page's one file input. */
export const give = (page: Page, file: ReturnType<typeof csv>) =>
  page.locator('input[type=file]').setInputFiles(file);

/** Presses a button, and gives the file that it downloads. */
export async function downloaded(trigger: Locator): Promise<Buffer> {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return readFile(await download.path());
}

/** Presses the page's export button, and gives the rows of the workbook that it downloads. */
export async function exportedRows(page: Page): Promise<unknown[][]> {
  return readSheet(await downloaded(button(page, 'Xuất Excel')));
}
