import type { Day } from '../../../../domain/dates';
import type { AdjustmentKind } from '../../../../domain/documents';
import { taxOn } from '../../../../domain/totals';
import type { BodyOf } from '../../../providers/apiTypes';
import type { User } from '../../../providers/session';
import type { PartyField } from '../../../editor/useParty';

export interface AdjustmentValues {
  store_id: number;
  party: PartyField;
  agency_id: number | null;
  supplier_id: number | null;
  kind: AdjustmentKind;
  /** The sign of `value`, which is typed without one. */
  direction: -1 | 1;
  value: number | null;
  /** Null until one of the order's rates is chosen. */
  vat: number | null;
  order_id: number | null;
  date: Day | null;
  due_date: Day | null;
  note: string;
}

/** Only a change of price carries VAT, and a household store charges its agents none. */
export function takesVat({ kind, party, store_id }: AdjustmentValues, stores: User['stores']): boolean {
  const isCompany = Boolean(stores.find(({ id }) => id === store_id)?.is_company);
  return kind === 'price' && (isCompany || party === 'supplier_id');
}

export function takesOrder({ kind, party, agency_id }: AdjustmentValues): boolean {
  return party === 'agency_id' && agency_id !== null && kind !== 'opening';
}

export function isPriceOfOrder(values: AdjustmentValues): boolean {
  return values.kind === 'price' && takesOrder(values) && values.order_id !== null;
}

export function toBody(values: AdjustmentValues, stores: User['stores']): BodyOf<'/debt-adjustments'> {
  const { store_id, party, kind, direction, value, vat, order_id, date, note } = values;
  return {
    store_id,
    kind,
    date,
    note,
    due_date: (direction > 0 && values.due_date) || undefined,
    [party]: values[party],
    value: direction * (value ?? 0),
    vat: takesVat(values, stores) || isPriceOfOrder(values) ? vat : 0,
    order_id: takesOrder(values) ? order_id : null,
  };
}

/** What saving would add to the debt, VAT included. NaN while the amount cannot be read. */
export function changeOfDebt(values: AdjustmentValues, stores: User['stores']): number {
  const { value, vat } = toBody(values, stores);
  return Number.isSafeInteger(value) ? value + taxOn(value, vat ?? 0) : NaN;
}
