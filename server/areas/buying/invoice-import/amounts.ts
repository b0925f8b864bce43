import { allocate, scale, sum, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { type Dong, formatMoney } from '../../../../domain/money';
import { taxOn } from '../../../../domain/totals';
import { invalid } from '../../../messages/refusals';
import type { Invoice, InvoiceLine } from './invoice';

/** Some sellers round what is to be paid to thousands. */
const ROUNDING: Dong = 1_000;

export interface RatedLine extends InvoiceLine {
  vat: number;
}

/** The lines as the total counts them, each with a rate. Refuses an invoice whose lines do not explain its total. */
export function countedLines({ lines, rates, leeway, tax, total }: Invoice): RatedLine[] {
  const net = total - tax;
  const gapOf = (some: readonly InvoiceLine[], figure = net): Dong =>
    Math.abs(sumBy(some, (line) => line.amount) - figure);
  // Promotional goods often show their worth, and are still free.
  const free = lines.map((line) => (line.is_promotional ? { ...line, amount: 0 } : line));
  const counted = gapOf(lines) < gapOf(free) - leeway ? lines : free;
  // A retailer's lines may include their VAT.
  if (Math.min(gapOf(counted), gapOf(counted, total)) > leeway + ROUNDING + lines.length)
    throw invalid('file', 'bill_does_not_add_up', {
      lines: formatMoney(sumBy(counted, (line) => line.amount)),
      total: formatMoney(net),
    });
  const overall = rates.length === 1 ? rates[0]?.vat : null;
  const implied = rates.length === 0 && net > 0 ? Math.min(scale(tax, 100, net), 100) : 0;
  return counted.map((line) => ({ ...line, vat: line.vat ?? overall ?? implied }));
}

/** By the first of the weights that has any. */
function share(amount: Dong, ...weights: number[][]): Dong[] {
  const usable = weights.map((some) => some.map((weight) => Math.max(weight, 0)));
  return allocate(amount, usable.find((some) => sum(some) > 0) ?? []);
}

/**
 * What each line of goods bears of the invoice's own figures, rate by rate, so that they add up to its total. The
 * goods take in the other lines, which are discounts and charges.
 */
export function statedAmounts(
  { rates, tax, total }: Invoice,
  lines: readonly RatedLine[],
  goods: readonly RatedLine[],
): Map<number, { stated_amount: Dong; stated_tax: Dong }> {
  const isAllFree = goods.every((line) => line.amount === 0);
  const weightOf = (line: RatedLine): number => (isAllFree ? line.quantity : line.amount);
  const paidFor = goods.filter((line) => weightOf(line) > 0);
  const groups = [...groupBy(paidFor, (line) => line.vat)].map(([vat, own]) => {
    const written = rates.filter((rate) => rate.vat === vat);
    const net =
      written.length > 0
        ? sumBy(written, (rate) => rate.net)
        : sumBy(lines, (line) => (line.vat === vat ? line.amount : 0));
    return { own, net, tax: written.length > 0 ? sumBy(written, (rate) => rate.tax) : taxOn(net, vat) };
  });
  const sizes = groups.map(({ own }) => sumBy(own, weightOf));
  const [nets, taxes] = [
    share(
      total - tax,
      groups.map((group) => group.net),
      sizes,
    ),
    share(
      tax,
      groups.map((group) => group.tax),
      sizes,
    ),
  ];
  const stated = new Map(goods.map(({ number }) => [number, { stated_amount: 0, stated_tax: 0 }]));
  for (const [place, { own }] of groups.entries()) {
    const [amounts, ownTaxes] = [nets, taxes].map((all) => allocate(all[place] ?? 0, own.map(weightOf)));
    for (const [index, { number }] of own.entries())
      stated.set(number, { stated_amount: amounts?.[index] ?? 0, stated_tax: ownTaxes?.[index] ?? 0 });
  }
  return stated;
}
