import { sumBy } from '../../../../domain/arithmetic';
import { toMilli } from '../../../../domain/quantity';
import { measure, type Sale, toMicro } from '../../../../domain/returns';
import { refusedValue } from '../../../../domain/trips';
import type { BodyOf } from '../../../providers/apiTypes';
import type { Stop, Trip } from './trip';

export const OUTCOMES = ['delivered', 'part_refused', 'not_delivered'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Detail = Stop['details'][number];

export interface StopValues {
  outcome: Outcome;
  /** A row for each line of the order, and for each kind of container. An empty quantity is none. */
  lines: { order_detail_id: number; quantity: number | null; unit: string; damaged: boolean }[];
  handedBack: { container_id: number; quantity: number | null }[];
  collected: number | null;
  transferred: number | null;
  is_further_transfer: boolean;
  note: string | null;
}

export function outcomeOf({ failed, returned }: Stop): Outcome {
  if (failed) return 'not_delivered';
  return returned.length > 0 ? 'part_refused' : 'delivered';
}

export function valuesOf({ containers }: Trip, stop: Stop): StopValues {
  return {
    outcome: outcomeOf(stop),
    lines: stop.details.flatMap(({ id, unit }): StopValues['lines'] => {
      const refused = stop.returned.filter(({ order_detail_id }) => order_detail_id === id);
      if (refused.length === 0) return [{ order_detail_id: id, quantity: null, unit, damaged: false }];
      return refused.map((line) => ({ ...line, damaged: !line.restock }));
    }),
    handedBack: containers.map(({ id }) => ({
      container_id: id,
      quantity: stop.empties.find(({ container_id }) => container_id === id)?.quantity ?? null,
    })),
    collected: stop.collected || null,
    transferred: stop.transferred || null,
    is_further_transfer: stop.is_further_transfer,
    note: stop.note,
  };
}

function refusedIn({ outcome, lines }: StopValues) {
  return lines.flatMap(({ order_detail_id, quantity, unit, damaged }) =>
    outcome === 'part_refused' && quantity ? { order_detail_id, quantity, unit, restock: !damaged } : [],
  );
}

/** Only a person can tell such a transfer from the one that is in the books. */
export function isLikeBooked({ booked }: Stop, transferred: number | null): boolean {
  return booked > 0 && transferred === booked;
}

export function recordOf(stop: Stop, values: StopValues): BodyOf<'/trips/record/{id}'> {
  const { order_id } = stop;
  const { outcome, collected, transferred, note } = values;
  if (outcome === 'not_delivered') return { order_id, failed: true, note };
  const empties = values.handedBack.flatMap(({ container_id, quantity }) =>
    quantity ? { container_id, quantity } : [],
  );
  const is_further_transfer = values.is_further_transfer && isLikeBooked(stop, transferred);
  return {
    order_id,
    returned: refusedIn(values),
    empties,
    collected,
    transferred,
    is_further_transfer,
    note,
  };
}

export function saleOf({ quantity, factor, returned_base_quantity }: Detail): Sale {
  return {
    quantity: toMilli(quantity),
    factor: toMilli(factor),
    returned: toMicro(returned_base_quantity),
    exchanged: 0,
  };
}

/** What the order still owes once the refused goods are credited. */
export function owedAfter(stop: Stop, values: StopValues): number {
  const credit = sumBy(stop.details, (line) => {
    const own = refusedIn(values).filter(({ order_detail_id }) => order_detail_id === line.id);
    const part = sumBy(own, ({ quantity, unit }) => {
      const factor = line.units.find(({ name }) => name === unit)?.factor ?? line.factor;
      return measure({ quantity: toMilli(quantity), factor: toMilli(factor) });
    });
    return refusedValue({ ...line, ...saleOf(line) }, part);
  });
  return Math.max(stop.remaining - credit, 0);
}
