import type { Day } from './dates';
import type { Dong } from './money';

interface Purchase {
  unit: string;
  price: Dong;
  date: Day;
}

/** A product's last purchase, with the last in each of its units. */
type History<Made> = (Made & { by_unit: readonly Made[] }) | null | undefined;

/**
 * The purchase whose price and VAT a line in `unit` starts from: the last in that unit, or else in any.
 * It is of the first history that has one, so give the chosen supplier's first. Free goods set no price.
 */
export function purchaseToFollow<Made extends Purchase>(
  histories: readonly History<Made>[],
  unit: string,
): Made | undefined {
  return histories
    .flatMap((last): Made[] => {
      if (!last) return [];
      const newestFirst = last.by_unit.toSorted((a, b) => b.date.localeCompare(a.date));
      return [...newestFirst.filter((made) => made.unit === unit), last, ...newestFirst];
    })
    .find(({ price }) => price > 0);
}

export interface Invoicing {
  /** The supplier's answer on its last stock-in, if it has given one. */
  givesInvoices: boolean | null | undefined;
  isCompany: boolean;
}

/** The rate at which a purchase order's line starts. The last purchase may be another supplier's, or at an older rate. */
export function vatToOrder({ givesInvoices, isCompany }: Invoicing, productVat: number, lastVat = 0): number {
  if (givesInvoices === false) return 0;
  return givesInvoices && isCompany ? productVat : lastVat;
}
