import { allocate, scale, sum, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { type Dong, formatMoney } from '../../../../domain/money';
import { taxOn, VAT_NOT_DECLARED } from '../../../../domain/totals';
import { invalid } from '../../../messages/refusals';
import type { Invoice, InvoiceLine } from './invoice';

/** Some sellers round what is to be paid to thousands. */
const ROUNDING: Dong = 1_000;

export interface RatedLine extends InvoiceLine {
  vat: number;
}

export interface Rate {
  vat: number;
  net: Dong;
  tax: Dong;
}

/** For a line that names none: the invoice's only rate, or the one that its tax implies. A sales invoice has none. */
function unnamedRate({ rates, tax, total }: Invoice): number {
  const only = rates.length === 1 ? rates[0]?.vat : null;
  const unnamed = rates.length > 0 ? rates.filter(({ vat }) => vat === null) : [{ net: total - tax, tax }];
  const [base, charged] = [sumBy(unnamed, (rate) => rate.net), sumBy(unnamed, (rate) => rate.tax)];
  return only ?? (base > 0 && charged > 0 ? Math.min(scale(charged, 100, base), 100) : VAT_NOT_DECLARED);
}

/** The lines as the total counts them, each with a rate. Refuses an invoice whose lines do not explain its total. */
export function countedLines(invoice: Invoice): RatedLine[] {
  const { lines, leeway, fees, tax, total } = invoice;
  const net = total - tax;
  const gapOf = (some: readonly InvoiceLine[], figure = net): Dong =>
    Math.abs(sumBy(some, (line) => line.amount) - figure);
  // Promotional goods often show their worth, and are still free.
  const withGifts = (some: InvoiceLine[]): InvoiceLine[] => {
    const free = some.map((line) => (line.is_promotional ? { ...line, amount: 0 } : line));
    return gapOf(some) < gapOf(free) - leeway ? some : free;
  };
  // A retailer's lines may include their VAT.
  const misfit = (some: readonly InvoiceLine[]): Dong =>
    Math.min(...[net, net - fees, total].map((figure) => gapOf(some, figure)));
  // Some sellers write the amount before the line's discount, and others the price after it.
  const written = withGifts(lines);
  const discounted = withGifts(lines.map((line) => ({ ...line, amount: line.amount - line.open_discount })));
  const counted = misfit(discounted) <= misfit(written) ? discounted : written;
  if (misfit(counted) > leeway + ROUNDING + lines.length)
    throw invalid('file', 'bill_does_not_add_up', {
      lines: formatMoney(sumBy(counted, (line) => line.amount)),
      total: formatMoney(net),
    });
  const unnamed = unnamedRate(invoice);
  return counted.map((line) => ({ ...line, vat: line.vat ?? unnamed }));
}

/** By the first of the weights that has any. */
function share(amount: Dong, ...weights: number[][]): Dong[] {
  const usable = weights.map((some) => some.map((weight) => Math.max(weight, 0)));
  return allocate(amount, usable.find((some) => sum(some) > 0) ?? []);
}

function summed(rates: readonly Rate[]): Rate[] {
  return [...groupBy(rates, (rate) => rate.vat)].map(([vat, own]) => ({
    vat,
    net: sumBy(own, (rate) => rate.net),
    tax: sumBy(own, (rate) => rate.tax),
  }));
}

/** The invoice by rate, adding up to its total: as its own table has it, or else as its lines do. */
export function ratesOf({ rates, fees, tax, total }: Invoice, lines: readonly RatedLine[]): Rate[] {
  const named = rates.flatMap(({ vat, ...figures }) => (vat === null ? [] : { vat, ...figures }));
  const ofLines = lines.map(({ vat, amount }) => ({ vat, net: amount, tax: taxOn(amount, vat) }));
  const parts =
    named.length > 0 && named.length === rates.length
      ? summed(named)
      : summed(ofLines).filter(({ net }) => net > 0);
  const [nets, taxes] = [parts.map((part) => part.net), parts.map((part) => part.tax)];
  const untaxed = Math.max(Math.min(total - tax - sum(nets), fees), 0);
  const fitted = (amount: Dong, figures: Dong[]): Dong[] =>
    sum(figures) === amount ? figures : share(amount, figures, nets);
  const [ownNets, ownTaxes] = [fitted(total - tax - untaxed, nets), fitted(tax, taxes)];
  return summed([
    ...parts.map(({ vat }, index) => ({ vat, net: ownNets[index] ?? 0, tax: ownTaxes[index] ?? 0 })),
    { vat: VAT_NOT_DECLARED, net: untaxed, tax: 0 },
  ]).filter((rate) => rate.net !== 0 || rate.tax !== 0);
}

/**
 * What each line of goods bears of the invoice's own figures, rate by rate, so that they add up to its total. The
 * goods take in the other lines, which are discounts and charges.
 */
export function statedAmounts(
  { tax, total }: Invoice,
  rates: readonly Rate[],
  goods: readonly RatedLine[],
): Map<number, { stated_amount: Dong; stated_tax: Dong }> {
  const isAllFree = goods.every((line) => line.amount === 0);
  const weightOf = (line: RatedLine): number => (isAllFree ? line.quantity : line.amount);
  const paidFor = goods.filter((line) => weightOf(line) > 0);
  const groups = [...groupBy(paidFor, (line) => line.vat)].map(([vat, own]) => {
    const net = sumBy(own, (line) => line.amount);
    return { own, net, tax: taxOn(net, vat), ...rates.find((rate) => rate.vat === vat) };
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
