import { LISTINGS, RETURN_FIGURES } from '../../../../domain/vat-return';
import type { Label } from '../../../../locales';
import type { Context } from '../../../http/context';
import { aboutWorkbook } from '../../../http/export-about';
import { type DateFilters, rangeOf } from '../../../http/list';
import { BATCH_SIZE, type SheetLayout, sheetSource, type Workbook } from '../../../http/workbook';
import type { Language } from '../../../../domain/languages';
import type { Selection } from '../../../db/types';
import { label } from '../../../messages/translate';
import { type LostVat, vatReturn, type VatReturn } from './figures';
import { listingSheet, VatRow, wholeListing } from './listings';

interface ReturnRow {
  item: Label;
  form_box?: string | null;
  vat?: number;
  taxable?: number;
  value: number;
}

const RETURN_SHEET: SheetLayout<ReturnRow> = {
  title: 'vat_return',
  columns: [
    ['item', 'choice'],
    ['form_box', 'text'],
    ['vat', 'vat_rate'],
    ['taxable', 'money'],
    ['value', 'money'],
  ],
};

const CASH_RULE_SHEET: SheetLayout<LostVat> = {
  title: 'cash_rule',
  columns: [
    ['code', 'text'],
    ['invoice_no', 'text'],
    ['invoice_date', 'day'],
    ['seller_name', 'text', 'party_name'],
    ['total', 'money'],
    ['in_cash', 'money'],
    ['overdue', 'money'],
    ['lost_vat', 'money'],
    ['of_earlier_period', 'choice', (bill) => (bill.is_earlier ? 'yes' : null)],
  ],
};

function returnRows(figures: VatReturn): ReturnRow[] {
  const rates = (item: Label, parts: VatReturn['vat_on_sales']): ReturnRow[] =>
    parts.map(({ vat, net, tax }) => ({ item, vat, taxable: net, value: tax }));
  return [
    ...RETURN_FIGURES.map(([item, form_box]) => ({ item, form_box, value: figures[item] })),
    ...rates('sales_listing', figures.vat_on_sales),
    ...rates('purchases_listing', figures.input_by_rate),
    ...(['not_deductible', 'unclaimed_vat'] as const).map((item) => ({ item, value: figures[item] })),
  ];
}

/** The return, both listings and the cash rule's purchases, for the stores that `context` is confined to. */
export async function vatWorkbook(
  context: Context,
  language: Language,
  period: DateFilters,
): Promise<Workbook> {
  const { actor } = context;
  const figures = await vatReturn(context, period);
  const listings = LISTINGS.map((listing) =>
    sheetSource(actor, listingSheet(listing), async function* ({ batches }) {
      const rows = wholeListing(context, listing, period) as Selection<unknown>;
      for await (const batch of batches(rows, BATCH_SIZE)) yield batch.map((row) => VatRow.parse(row));
    }),
  );
  const caution = ['note', 'text', () => label(language, 'vat_caution')] as const;
  return aboutWorkbook(
    context,
    language,
    { title: 'vat_return', period: rangeOf(period), totals: [caution] },
    [
      sheetSource(actor, RETURN_SHEET, () => [returnRows(figures)]),
      ...listings,
      sheetSource(actor, CASH_RULE_SHEET, () => [figures.cash_rule]),
    ],
  );
}
