import type { Generated } from 'kysely';
import type { CommissionBasis } from '../../../../domain/commission';
import { type Day, formatDay } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import type { Milli } from '../../../../domain/quantity';
import { allOf, ALWAYS, type Condition, filterBy, lookUp } from '../../../db/expressions';
import type { Access } from '../../../http/access';
import type { Actor } from '../../../http/context';
import { DayText, Id } from '../../../http/fields';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { conflict, invalid } from '../../../messages/refusals';

// What rates and targets share. Each is of one person in one store, from a day on.

interface TermTable {
  id: Generated<number>;
  store_id: number;
  sales_id: number;
  starts_on: Day;
  version: Generated<number>;
}

declare module '../../../db/types' {
  interface Tables {
    commission_rates: TermTable & {
      ends_on: Day | null;
      basis: CommissionBasis;
      category_id: number | null;
      brand_id: number | null;
      percent: Milli;
      entered_on: Day;
    };
    sales_targets: TermTable & { amount: Dong };
  }
}

export const TERM_INPUT = { store_id: Id.optional(), sales_id: Id, starts_on: DayText };
export const TERM_OUTPUT = {
  id: out.id,
  version: out.count,
  store_id: out.id,
  sales_id: out.id,
  name: out.text.meta({ description: "The sales person's" }),
  starts_on: out.day,
};

export const PERSON_NAME = lookUp<string>('accounts', 'name', 't.sales_id').as('name');
export const TERM_SORTING = {
  id: 't.id',
  name: lookUp('accounts', 'name_sort', 't.sales_id'),
  starts_on: 't.starts_on',
};

export const READERS: Access = { permission: 'commission-list', salesStaff: 'without-permission' };

/** The rows `alias` of the chosen stores and person. Sales staff have only their own. */
export function ofPeople(
  actor: Actor,
  alias: string,
  { store_id, sales_id }: { store_id?: number; sales_id?: number },
): Condition {
  return allOf([
    inScope(actor, `${alias}.store_id`, store_id),
    filterBy(`${alias}.sales_id`, sales_id),
    actor.isSalesStaff ? filterBy(`${alias}.sales_id`, actor.id) : ALWAYS,
  ]);
}

/** `open` is the first day whose terms may still change. */
export function checkOpen(field: string, day: Day, open: Day): void {
  if (day < open) throw invalid(field, 'would_change_past', { date: formatDay(open) });
}

export function refuseIfPast(term: { starts_on: Day }, open: Day): void {
  if (term.starts_on < open) throw conflict('term_has_counted');
}
