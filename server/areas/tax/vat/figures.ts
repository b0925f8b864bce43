import { z } from 'zod';
import { scale, sumBy } from '../../../../domain/arithmetic';
import { addDays, today } from '../../../../domain/dates';
import { DOCUMENT_KINDS } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { VAT_NOT_DECLARED, VAT_NOT_SUBJECT } from '../../../../domain/totals';
import { RETURN_FIGURES, type ReturnFigure } from '../../../../domain/vat-return';
import { sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { type Unproven, unprovenPurchases } from '../proof';
import { bookedByRate, claimedPurchaseRows, IS_DECLARED, salesEntries, type VatPeriod } from './postings';

export const VatRates = z.array(z.object({ vat: out.count, net: out.money, tax: out.money }));
type VatRates = z.input<typeof VatRates>;

const described = (description: string) => out.money.meta({ description });

/** What the month end and the return share. */
export const VAT_FIGURES = {
  vat_on_sales: VatRates,
  output_vat: out.money,
  input_by_rate: VatRates,
  input_vat: described('Of purchases that have an invoice number, less returns and rebates'),
  not_deductible: described('The part of `input_vat` that lacks the proof of a payment through a bank'),
  vat_taken_back: described('Deducted in an earlier period, and lost in this one'),
  vat_reclaimed: described('Lost in an earlier period, and deductible in this one'),
  vat_payable: described('Before any credit brought forward. Below 0 it is carried forward'),
  unclaimed_vat: described(
    "Of the period's purchases that had no invoice number by its end. It counts nowhere",
  ),
};

const LostVat = z
  .object({
    document_id: out.id,
    document_kind: z.enum(DOCUMENT_KINDS),
    code: out.text,
    store_id: out.id,
    invoice_no: out.maybeText,
    invoice_date: out.day,
    party_name: out.text,
    total: out.money,
    in_cash: described("At the period's end"),
    overdue: described("Unpaid past its due date, at the period's end"),
    lost_vat: described('In this period. Below 0 it came back'),
    is_earlier: z.boolean().meta({ description: "Its VAT is in an earlier period's `input_vat`" }),
  })
  .meta({ id: 'LostVat' });
export type LostVat = z.input<typeof LostVat>;

export const VatReturn = z.object({
  ...(Object.fromEntries(RETURN_FIGURES.map(([name]) => [name, out.money])) as Record<
    ReturnFigure,
    typeof out.money
  >),
  ...VAT_FIGURES,
  cash_rule: z
    .array(LostVat)
    .meta({ description: 'The purchases behind what is lost, taken back and reclaimed' }),
});
export type VatReturn = z.input<typeof VatReturn>;

function purchasesByRate(rows: ReturnType<typeof claimedPurchaseRows>): Promise<VatRates> {
  return rows
    .select(['vat', sumOf('net').as('net'), sumOf('total_vat').as('tax')])
    .groupBy('vat')
    .orderBy('vat')
    .execute();
}

function lostOn(bill: Unproven | undefined): Dong {
  return bill ? scale(bill.total_vat, Math.min(bill.in_cash + bill.overdue, bill.total), bill.total) : 0;
}

/** What is lost at the period's end, less what was lost before it, so that months add up to their quarter. */
async function lostVat({ db, actor }: Context, period: VatPeriod): Promise<LostVat[]> {
  const { start, end = today() } = rangeOf(period);
  const stores = await db
    .selectFrom('stores')
    .select('id')
    .where(inScope(actor, 'id', period.store_id))
    .execute();
  const last = start && start > end ? start : end;
  const unproven = await unprovenPurchases(
    db,
    stores.map(({ id }) => id),
    start ? [last, addDays(start, -1)] : [last],
  );
  const [after = new Map<number, Unproven>(), before = new Map<number, Unproven>()] = unproven.map(
    (bills) => new Map(bills.filter((bill) => !bill.vat_is_cost).map((bill) => [bill.document_id, bill])),
  );
  return [...new Map([...before, ...after]).values()]
    .map((bill) => {
      const [was, is] = [before.get(bill.document_id), after.get(bill.document_id)];
      const isCancelled = bill.cancel_date !== null && bill.cancel_date <= end;
      return {
        ...bill,
        in_cash: is?.in_cash ?? 0,
        overdue: is?.overdue ?? 0,
        lost_vat: lostOn(is) - lostOn(was),
        is_earlier: bill.claimed_on < (start ?? '') && !isCancelled,
      };
    })
    .filter(({ lost_vat }) => lost_vat !== 0)
    .toSorted((a, b) => a.invoice_date.localeCompare(b.invoice_date) || a.document_id - b.document_id);
}

const taxOf = (rates: VatRates): Dong => sumBy(rates, ({ tax }) => tax);
const netOf = (rates: VatRates): Dong => sumBy(rates, ({ net }) => net);

/** The form has no box of its own for the reduced rate, which goes with the full one. */
function salesBoxes(sales: VatRates) {
  const at = (rate: number): VatRates => sales.filter(({ vat }) => vat === rate);
  const atFullRate = sales.filter(({ vat }) => vat > 0 && vat !== 5);
  return {
    sales_not_subject: netOf(at(VAT_NOT_SUBJECT)),
    sales_not_declared: netOf(at(VAT_NOT_DECLARED)),
    sales_at_0: netOf(at(0)),
    sales_at_5: netOf(at(5)),
    vat_at_5: taxOf(at(5)),
    sales_at_10: netOf(atFullRate),
    vat_at_10: taxOf(atFullRate),
    sales_value: netOf(sales),
  };
}

export async function vatReturn(
  context: Context,
  period: Omit<VatPeriod, 'whole_taxpayer'>,
): Promise<VatReturn & { vat_on_purchases: VatRates }> {
  const vat_on_sales = await salesEntries(context, period)
    .select(['e.vat', sumOf('e.net').as('net'), sumOf('e.tax').as('tax')])
    .where(IS_DECLARED)
    .groupBy('e.vat')
    .orderBy('e.vat')
    .execute();
  const input_by_rate = await purchasesByRate(claimedPurchaseRows(context, period));
  const booked = await bookedByRate(context, period);
  const cash_rule = await lostVat(context, period);
  const lost = (counts: (bill: LostVat) => boolean): Dong =>
    sumBy(cash_rule.filter(counts), (bill) => bill.lost_vat);
  const [output_vat, input_vat] = [taxOf(vat_on_sales), taxOf(input_by_rate)];
  const not_deductible = lost((bill) => !bill.is_earlier);
  return {
    ...salesBoxes(vat_on_sales),
    vat_on_sales,
    output_vat,
    input_by_rate,
    input_vat,
    purchases_value: netOf(input_by_rate),
    cash_rule,
    not_deductible,
    deductible_vat: input_vat - not_deductible,
    vat_taken_back: lost((bill) => bill.is_earlier && bill.lost_vat > 0),
    vat_reclaimed: Math.abs(lost((bill) => bill.is_earlier && bill.lost_vat < 0)),
    vat_payable: output_vat - input_vat + lost(() => true),
    unclaimed_vat: sumBy(booked, ({ unclaimed }) => unclaimed),
    vat_on_purchases: booked,
  };
}
