import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { z } from 'zod';
import { formatMoney } from '../../../../domain/money';
import { HAND_OVER_PERMISSIONS } from '../../../../domain/vat-return';
import { countOf, within } from '../../../db/expressions';
import type { Snapshot } from '../../../db/types';
import { demand } from '../../../http/access';
import { recordChange } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { type Download, type Outlet, sendDownload } from '../../../http/download';
import { Id } from '../../../http/fields';
import { aggregate, type DateFilters, rangeOf } from '../../../http/list';
import type { Call, Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { type Workbook, writeSheets } from '../../../http/workbook';
import { invalid } from '../../../messages/refusals';
import { periodFilters, PeriodInput, periodText } from '../../../papers';
import { xmlIn } from '../../../viettel/xml';
import {
  bookFiles,
  confinedToTaxpayer,
  householdOf,
  householdSheets,
  invoiceFileName,
  periodIn,
  type Taxpayer,
  type TaxpayerContext,
  vatWorkbook,
  ZIP,
} from '../../tax';
import { monthEndWorkbook } from '../month-end';
import { misaFiles } from './misa';
import { readMe } from './read-me';
import { selectSupplierFiles } from './supplier-files';

/** A zip holds 65,535 files. */
const MAX_INVOICES = 60_000;
const INVOICES_AT_ONCE = 20;

const Body = z.object({ store_id: Id.optional(), date: PeriodInput });

/** Replaced and rejected ones too, since their numbers are used. */
function selectInvoices({ db, actor }: Context, period: DateFilters) {
  return db
    .selectFrom('invoices as i')
    .leftJoin('invoice_files as f', (join) =>
      join.onRef('f.invoice_id', '=', 'i.id').on('f.format', '=', 'xml'),
    )
    .select(['i.seller_tax_code', 'i.template_code', 'i.invoice_no', 'f.content'])
    .where(inScope(actor, 'i.store_id'))
    .where(within('i.date', rangeOf(period)))
    .where('i.invoice_no', 'is not', null)
    .orderBy('i.id');
}

async function workbooksOf(
  context: TaxpayerContext,
  period: DateFilters,
  household?: Taxpayer,
): Promise<Workbook[]> {
  const taxes: Workbook[] = [];
  if (context.taxpayer.is_company)
    taxes.push({ ...(await vatWorkbook(context, 'vi', period)), name: 'to-khai-va-bang-ke' });
  if (household)
    taxes.push({
      name: 'so-thue-tam-tinh',
      sheets: await householdSheets(context, household, periodIn(period)),
    });
  return [
    { ...(await monthEndWorkbook(context, 'vi', period)), name: 'tong-hop' },
    ...taxes.map(({ name, sheets }) => ({ name: `thue/${name}`, sheets })),
    ...(await misaFiles(context, period)),
  ];
}

async function handOver(
  snapshot: Snapshot,
  context: TaxpayerContext,
  period: DateFilters,
): Promise<Download> {
  const invoices = selectInvoices(context, period);
  const bills = selectSupplierFiles(context, period);
  const counts = { count: countOf() };
  if ((await aggregate(invoices, counts)).count + (await aggregate(bills, counts)).count > MAX_INVOICES)
    throw invalid('date', 'too_many_invoices', { max: formatMoney(MAX_INVOICES) });
  const known = await householdOf(context.db, context.taxpayer);
  const household = known?.until && known.until < periodIn(period).start ? undefined : known;
  const workbooks = await workbooksOf(context, period, household);
  const books = household ? await bookFiles(context, household, periodIn(period)) : [];
  const range = rangeOf(period);

  async function write(outlet: Outlet): Promise<void> {
    const zip = new Zip((error, bytes) => {
      if (error) throw error;
      outlet.add(bytes);
    });
    const added = <Entry extends ZipPassThrough | ZipDeflate>(entry: Entry): Entry => {
      zip.add(entry);
      return entry;
    };
    for (const { name, sheets } of workbooks) {
      const entry = added(new ZipPassThrough(`${name}.xlsx`));
      await writeSheets(
        outlet,
        sheets.map((source) => source(snapshot, 'vi')),
        (bytes) => entry.push(bytes),
      );
      entry.push(new Uint8Array(), true);
    }
    for (const { name, bytes } of books) added(new ZipPassThrough(`thue/${name}`)).push(bytes, true);
    const withoutXml: string[] = [];
    for await (const batch of outlet.paced(snapshot.batches(invoices, INVOICES_AT_ONCE))) {
      for (const invoice of batch) {
        const xml = invoice.content && xmlIn(invoice.content);
        const name = invoiceFileName(invoice, 'xml').replace(/zip$/, 'xml');
        if (xml) added(new ZipDeflate(`hoa-don/${name}`)).push(xml, true);
        else withoutXml.push(invoice.invoice_no ?? '');
      }
    }
    for await (const batch of outlet.paced(snapshot.batches(bills, INVOICES_AT_ONCE)))
      for (const { name, content } of batch) added(new ZipDeflate(`mua-vao/${name}`)).push(content, true);
    added(new ZipDeflate('doc-truoc.txt')).push(
      strToU8(readMe(context.taxpayer, periodText(range), withoutXml)),
      true,
    );
    zip.end();
  }
  const name = ['ban-giao', context.taxpayer.tax_code, range.start, range.end].filter(Boolean).join('_');
  return { name: `${name.replace(/[^\w-]/g, '')}.zip`, type: ZIP, write };
}

/** A POST, since who took a copy of the books is put on the audit trail. An expired store may call it. */
export const handOverRoute: Route = {
  method: 'POST',
  path: '/tax/hand-over',
  name: 'exportHandOver',
  summary: "A taxpayer's period for its accountant, as one zip. It needs the right to list all that it holds",
  access: { permission: 'taxes-list' },
  body: Body,
  response: ZIP,
  async handle(call, actor) {
    for (const permission of HAND_OVER_PERMISSIONS) demand(actor, permission);
    const { body, services } = call as Call<unknown, z.output<typeof Body>>;
    const period = periodFilters(body.date);
    const open = async (snapshot: Snapshot): Promise<Download> => {
      const context = await confinedToTaxpayer({ db: snapshot.db, actor }, body.store_id);
      const download = await handOver(snapshot, context, period);
      const storeId = context.actor.homeStoreId;
      const label = periodText(rangeOf(period));
      await services.database.write((db) =>
        recordChange({ db, actor }, { entity: 'hand_over', id: storeId, storeId, label, action: 'created' }),
      );
      return download;
    };
    return sendDownload(call, actor, open, { isLong: true });
  },
};
