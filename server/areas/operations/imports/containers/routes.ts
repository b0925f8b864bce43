import { z } from 'zod';
import { sumBy } from '../../../../../domain/arithmetic';
import { today } from '../../../../../domain/dates';
import { LIMITS } from '../../../../../domain/limits';
import { formatQuantity } from '../../../../../domain/quantity';
import type { Context } from '../../../../http/context';
import { templateRoute } from '../../../../http/export';
import { clearable } from '../../../../http/fields';
import { out } from '../../../../http/replies';
import { type Call, type Route, writeRoute } from '../../../../http/route';
import { chosenStore, lockStore, peekAtStore } from '../../../../http/scope';
import { inBatches } from '../../../../intake/pace';
import { Warnings } from '../../../../intake/schema';
import { badRows, describeWarnings } from '../../../../intake/wording';
import { invalid } from '../../../../messages/refusals';
import { checkDate } from '../../../../documents';
import { postContainerMove } from '../../../warehouse';
import { type ReadFile, readUpload } from '../run';
import { ImportLayout, ImportRefusal, importRequest, UPLOAD_FIELDS } from '../schema';
import { containerRowFormat } from './format';
import { type Opening, openingsIn } from './rows';

const path = '/container-balances/import';
const permission = 'debt-update';

const Upload = importRequest(containerRowFormat)
  .pick({ ...UPLOAD_FIELDS, date: true })
  .extend({
    party: clearable(z.enum(['agent', 'supplier'])).meta({
      description: 'Of the rows that do not say. `agent` by default',
    }),
  });

const Outcome = z
  .object({
    created: out.count,
    updated: out.count,
    unchanged: out.count,
    quantity: out.count.meta({ description: "The file's sum, like the next" }),
    deposit: out.money,
    warnings: Warnings,
    layout: ImportLayout,
  })
  .meta({ id: 'ContainerImport' });

/** Only the difference is posted, so the same file twice changes nothing. */
function moveOf({ party, container_id, stated, entered }: Opening) {
  return {
    type: 'opening',
    [party.kind === 'agent' ? 'agency_id' : 'supplier_id']: party.id,
    container_id,
    quantity: stated.quantity - (entered?.quantity ?? 0),
    deposit: stated.deposit - (entered?.deposit ?? 0),
  } as const;
}

async function importOpenings(
  context: Context,
  { body, language }: Call<unknown, z.output<typeof Upload>>,
  file: ReadFile,
): Promise<z.input<typeof Outcome>> {
  const { layout } = file;
  if (file.rows.length > LIMITS.containerRows)
    throw invalid('file', 'max_items', { max: formatQuantity(LIMITS.containerRows) }).with({ layout });
  const store = await lockStore(context, body.store_id ?? undefined);
  const date = body.date ?? today();
  checkDate([store], date);
  const openings = await openingsIn(context.db, store.id, file.rows, body.party ?? 'agent', file);
  if (file.problems.length > 0) throw badRows(language, file.problems).with({ layout });

  const differing = openings.filter((opening) => moveOf(opening).quantity || moveOf(opening).deposit);
  context.meter?.begin('writing', differing.length);
  if (!body.dry_run)
    await inBatches(
      differing,
      async (batch) => {
        for (const opening of batch) await postContainerMove(context, store, { ...moveOf(opening), date });
      },
      context,
    );
  const updated = differing.filter(({ entered }) => entered).length;
  return {
    created: differing.length - updated,
    updated,
    unchanged: file.rows.length - differing.length,
    quantity: sumBy(openings, ({ stated }) => stated.quantity),
    deposit: sumBy(openings, ({ stated }) => stated.deposit),
    warnings: describeWarnings(language, file.warnings),
    layout,
  };
}

export const containerImportRoutes: Route[] = [
  writeRoute(
    {
      method: 'POST',
      path,
      name: 'importContainerBalances',
      summary: "Set parties' opening containers and deposits from xlsx, xls or CSV: all or nothing",
      permission,
      body: Upload,
      multipart: true,
      maxFileBytes: LIMITS.importBytes,
      data: Outcome,
      refusal: ImportRefusal,
      task: 'import',
      async prepare(context, call) {
        await peekAtStore(context, call.body.store_id ?? undefined);
        return readUpload('container_row', call, context.meter);
      },
      long: async ({ actor }, { body }, { rows }) => ({
        storeId: chosenStore(actor, body.store_id ?? undefined),
        records: rows.length,
      }),
    },
    importOpenings,
  ),
  templateRoute(
    {
      path: `${path}/template`,
      name: 'getContainerBalancesTemplate',
      summary: 'An empty sheet to fill in, as xlsx',
      permission,
    },
    {
      title: 'container_opening',
      columns: [
        ['party_code', 'text', () => null],
        ['party', 'text', () => null],
        ['container', 'text', () => null],
        ['quantity', 'number', () => null],
        ['deposit', 'number', () => null],
      ],
    },
  ),
];
