import { readSheet } from 'read-excel-file/node';
import { type Api, ok } from './api';

/** An export's rows by their English headings, as another program reads them. */
export async function exported(api: Api, path: string, query?: object) {
  const workbook = await ok(api.with({ 'accept-language': 'en' }).get(path, query));
  const [headings, ...rows] = await readSheet(workbook);
  return rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]])));
}
