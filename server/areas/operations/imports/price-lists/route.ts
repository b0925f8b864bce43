import { z } from 'zod';
import { distinct } from '../../../../../domain/collections';
import { LIMITS } from '../../../../../domain/limits';
import type { Context } from '../../../../http/context';
import { out } from '../../../../http/replies';
import { type Call, type Route, writeRoute } from '../../../../http/route';
import { sharedNote } from '../../../../intake/notes';
import { Warnings } from '../../../../intake/schema';
import { badRows, describeWarnings } from '../../../../intake/wording';
import { changeListRows, loadListHead, loadRowsOf, lockList, placeOf } from '../../../catalogue';
import { loadCatalogue } from '../products/catalogue';
import { type ReadFile, readUpload } from '../run';
import { ImportLayout, ImportRefusal, importRequest, UPLOAD_FIELDS } from '../schema';
import { type PriceRow, priceRowFormat } from './format';
import { changesIn } from './rows';

const Upload = importRequest(priceRowFormat).pick(UPLOAD_FIELDS);

const Outcome = z
  .object({
    created: out.count,
    updated: out.count,
    unchanged: out.count,
    blank: out.count.meta({ description: 'Rows without a price, which change nothing' }),
    warnings: Warnings,
    layout: ImportLayout,
  })
  .meta({ id: 'PriceListImport' });

async function importRows(
  context: Context,
  { id, body, language }: Call<unknown, z.output<typeof Upload>>,
  file: ReadFile,
): Promise<z.input<typeof Outcome>> {
  const list = await lockList(context, id, { store_id: body.store_id ?? undefined });
  const rows: PriceRow[] = file.rows;
  const changes = await changesIn(rows, await loadCatalogue(context.db, list.store_id), file);
  const { layout } = file;
  if (file.problems.length > 0) throw badRows(language, file.problems).with({ layout });

  const held = await loadRowsOf(context.db, list, distinct(changes.map((row) => row.product_id)));
  const prices = new Map(held.map((row) => [placeOf(row), row.price]));
  const differing = changes.filter((row) => prices.get(placeOf(row)) !== row.price);
  const updated = differing.filter((row) => prices.has(placeOf(row))).length;
  if (!body.dry_run) await changeListRows(context, list, differing);
  const free = rows.flatMap(({ row, listed_price }) => (listed_price === 0 ? row : []));
  return {
    created: differing.length - updated,
    updated,
    unchanged: changes.length - differing.length,
    blank: rows.length - changes.length,
    warnings: describeWarnings(language, [...file.warnings, ...sharedNote(free, 'rows_are_free')]),
    layout,
  };
}

export const priceListImport: Route = writeRoute(
  {
    method: 'POST',
    path: '/price-lists/:id/import',
    name: 'importPriceList',
    summary: "Set a list's prices from xlsx, xls or CSV: all or nothing",
    permission: 'product-update',
    body: Upload,
    multipart: true,
    maxFileBytes: LIMITS.importBytes,
    data: Outcome,
    refusal: ImportRefusal,
    task: 'import',
    async prepare(context, call) {
      await loadListHead(context, call.id, call.body.store_id ?? undefined);
      return readUpload('price_row', call, context.meter);
    },
    async long(context, { id, body }, { rows }) {
      const { store_id } = await loadListHead(context, id, body.store_id ?? undefined);
      return { storeId: store_id, records: rows.length, admitsSales: true };
    },
  },
  importRows,
);
