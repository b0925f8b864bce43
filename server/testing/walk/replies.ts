import { XLSX_TYPE } from '../../sheets/xlsx-parts';
import type { Db } from '../../db/types';
import type { Reply } from '../api';
import { sheetXml } from '../files';

/** What a reply tells its reader, in a form that can be searched and compared. */
export function contentOf({ status, headers, body }: Reply): { status: number; text: string } {
  if (!Buffer.isBuffer(body)) return { status, text: JSON.stringify(body) };
  return { status, text: headers['content-type'] === XLSX_TYPE ? sheetXml(body) : headers['content-type'] };
}

/** Gives a reader of every row that these stores own, in whichever table. */
export async function rowReader(db: Db, storeIds: number[]): Promise<() => Promise<string[]>> {
  const owned = (await db.introspection.getTables()).flatMap(({ name, columns }) => {
    if (name === 'stores') return [[name, 'id']];
    return columns.some((column) => column.name === 'store_id') ? [[name, 'store_id']] : [];
  });
  return async () => {
    const tables = owned.map(([table, column]) =>
      db.selectFrom(table).selectAll().where(column, 'in', storeIds).execute(),
    );
    return (await Promise.all(tables))
      .flat()
      .map((row) => JSON.stringify(row))
      .toSorted();
  };
}
