import type { TranslateFunction } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { vatLabel } from '../../../ui/choices';
import type { Figure } from '../../../editor/links/FigureTable';

type Figures = Schemas['VatReturn'] | Schemas['MonthEnd'];

interface Links {
  sales: (vat?: number) => string | undefined;
  purchases: (vat?: number) => string | undefined;
  cashRule?: string;
  unclaimed?: string;
}

/** A credit goes by its own name, since a total below 0 reads as a loss. */
export function payableRow({ vat_payable }: Figures, translate: TranslateFunction): Figure {
  const label = translate(vat_payable < 0 ? 'taxes.vat.credit' : 'taxes.vat.to_pay');
  return { label, amount: Math.abs(vat_payable), level: 'total' };
}

/** From the VAT on sales down to what is to pay, the same on the month end and on the return. */
export function vatRows(figures: Figures, links: Links, translate: TranslateFunction): Figure[] {
  const byRate = (rates: Figures['vat_on_sales'], pathOf: Links['sales']): Figure[] =>
    rates.map(({ vat, net, tax }) => ({
      label: translate(vatLabel(vat)),
      detail: translate('month_end.taxable', { amount: formatMoney(net) }),
      amount: tax,
      to: pathOf(vat),
      level: 'part',
    }));
  const ifAny = (
    name: 'not_deductible' | 'vat_taken_back' | 'vat_reclaimed' | 'unclaimed_vat',
    to?: string,
  ): Figure[] => (figures[name] ? [{ label: translate(`fields.${name}`), amount: figures[name], to }] : []);
  return [
    { label: translate('month_end.vat_on_sales'), amount: figures.output_vat, to: links.sales() },
    ...byRate(figures.vat_on_sales, links.sales),
    { label: translate('fields.input_vat'), amount: figures.input_vat, to: links.purchases() },
    ...byRate(figures.input_by_rate, links.purchases),
    ...(['not_deductible', 'vat_taken_back', 'vat_reclaimed'] as const).flatMap((name) =>
      ifAny(name, links.cashRule),
    ),
    payableRow(figures, translate),
    ...ifAny('unclaimed_vat', links.unclaimed),
  ];
}
