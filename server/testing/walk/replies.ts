import { label } from '../../messages/translate';
import { XLSX_TYPE } from '../../sheets/xlsx-parts';
import type { Db } from '../../db/types';
import type { Api, Reply } from '../api';
import { sheetXml } from '../files';
import { requestFor } from './requests';

export const NO_SUCH_ID = 2_000_000_000;

/** Without the row that says when the export was made. */
function timeless(xml: string): string {
  const stamp = `>${label('vi', 'exported_at')}<`;
  return xml.replaceAll(/<row\b.*?<\/row>/gs, (row) => (row.includes(stamp) ? '' : row));
}

/** What a reply tells its reader, in a form that can be searched and compared. */
export function contentOf({ status, headers, body }: Reply): { status: number; text: string } {
  // The refusal of one among many repeats the id that was sent, which tells nothing.
  if (!Buffer.isBuffer(body))
    return { status, text: JSON.stringify(body).replaceAll(/"id":\d+,(?="ok":false)/g, '') };
  return {
    status,
    text: headers['content-type'] === XLSX_TYPE ? timeless(sheetXml(body)) : headers['content-type'],
  };
}

/** The content of each read, by the route's name. */
export async function readAll(api: Api, records, routes) {
  const contents = {};
  for (const route of routes) contents[route.name] = contentOf(await (await requestFor(route, records))(api));
  // A print or an export is listed only if it happened to be slow.
  if (contents.listTasks) contents.listTasks.text = '';
  return contents;
}

/** Watches every row that these stores own, in whichever table. Each look gives those that came or went since the last. */
export async function watchRows(db: Db, storeIds: number[]): Promise<() => Promise<string[]>> {
  const owned = (await db.introspection.getTables()).flatMap(({ name, columns }) => {
    if (name === 'stores') return [[name, 'id']];
    return columns.some((column) => column.name === 'store_id') ? [[name, 'store_id']] : [];
  });
  const queries = owned.map(([table, column]) =>
    db.selectFrom(table).selectAll().where(column, 'in', storeIds).compile(),
  );
  const businessIds = db.selectFrom('stores').select('business_id').where('id', 'in', storeIds);
  owned.push(['businesses']);
  queries.push(db.selectFrom('businesses').selectAll().where('id', 'in', businessIds).compile());
  async function read(): Promise<Set<string>> {
    const results = await Promise.all(queries.map((query) => db.executeQuery(query)));
    return new Set(
      results.flatMap(({ rows }, index) => [
        `${owned[index][0]}: ${rows.length} rows`,
        ...rows.map((row) => JSON.stringify(row)),
      ]),
    );
  }
  let now = await read();
  return async () => {
    const before = now;
    now = await read();
    return [...before, ...now].filter((row) => before.has(row) !== now.has(row));
  };
}
