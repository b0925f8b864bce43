import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';
import { sql } from 'kysely';
import { z } from 'zod';
import { INVOICE_LIMITS } from '../../../../domain/invoices';
import { countOf } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { Db } from '../../../db/types';
import { fromText } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { out } from '../../../http/replies';
import { asAttachment, readRoute, type Route } from '../../../http/route';
import { chosenStore, inScope } from '../../../http/scope';
import { fileName } from './files';
import { PATH, ZIP } from './route-kinds';

// The kept files of a whole store, for its export. They come in parts, since a zip holds only so many files and bytes.

const { archivedFiles } = INVOICE_LIMITS;

const Part = z.object({
  store_id: IdFilter,
  part: fromText(z.int().min(1).max(1e6))
    .optional()
    .meta({
      description: `Each has up to ${archivedFiles} files: the store's own, oldest first, then its suppliers'. 1 by default`,
    }),
});

interface Kept {
  id: number;
  /** A supplier's invoice, and not the store's own. */
  is_bill: Flag;
}

function keptFiles(db: Db) {
  const own = db.selectFrom('invoice_files').select(['id', 'store_id', sql<Flag>`0`.as('is_bill')]);
  const bills = db.selectFrom('bill_files').select(['id', 'store_id', sql<Flag>`1`.as('is_bill')]);
  return db.selectFrom(own.unionAll(bills).as('kept'));
}

async function loadFile(db: Db, { id, is_bill }: Kept): Promise<{ name: string; content: Buffer }> {
  if (is_bill)
    return db
      .selectFrom('bill_files')
      .select([sql<string>`'mua-vao/' || name`.as('name'), 'content'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
  const file = await db
    .selectFrom('invoice_files as f')
    .innerJoin('invoices as i', 'i.id', 'f.invoice_id')
    .select(['f.format', 'f.content', 'i.seller_tax_code', 'i.template_code', 'i.invoice_no'])
    .where('f.id', '=', id)
    .executeTakeFirstOrThrow();
  return { name: fileName(file, file.format), content: file.content };
}

/** One file is in memory at a time. */
async function* zipped(db: Db, files: readonly Kept[]): AsyncIterable<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  for (const kept of files) {
    const file = await loadFile(db, kept);
    const entry = new ZipPassThrough(file.name);
    zip.add(entry);
    entry.push(file.content, true);
    yield* written.splice(0);
  }
  zip.end();
  yield* written;
}

export const archiveRoutes: Route[] = [
  readRoute(
    {
      path: `${PATH}/archives`,
      name: 'listInvoiceArchives',
      summary: 'The stores that have kept invoice files, and in how many parts these come',
      permission: 'owner',
      data: z.array(z.object({ store_id: out.id, files: out.count, parts: out.count })),
    },
    async ({ db, actor }) => {
      const stores = await keptFiles(db)
        .select(['store_id', countOf().as('files')])
        .where(inScope(actor, 'store_id'))
        .groupBy('store_id')
        .orderBy('store_id')
        .execute();
      return stores.map((store) => ({ ...store, parts: Math.ceil(store.files / archivedFiles) }));
    },
  ),
  {
    method: 'GET',
    path: `${PATH}/archive`,
    name: 'exportInvoiceFiles',
    summary: "A part of a store's kept PDF and XML files, as one zip",
    access: { permission: 'owner' },
    query: Part,
    response: ZIP,
    async handle({ services, query, reply }, actor) {
      const { store_id, part = 1 } = query as z.output<typeof Part>;
      const db = services.database.reader;
      const files = await keptFiles(db)
        .select(['id', 'is_bill'])
        .where('store_id', '=', chosenStore(actor, store_id))
        .orderBy('is_bill')
        .orderBy('id')
        .limit(archivedFiles)
        .offset((part - 1) * archivedFiles)
        .execute();
      asAttachment(reply, `hoa-don-phan-${part}.zip`, ZIP);
      return Readable.from(zipped(db, files), { objectMode: false });
    },
  },
];
