import type { TranslateFunction } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { type Grouping, namelessLabel, NO_PRODUCT } from '../../../../domain/sales-groups';
import type { Schemas } from '../../../providers/apiTypes';
import { PERIOD } from '../../../schema/list/period';
import { isOfSeveralStores } from '../../../schema/list/storeColumn';
import type { Filters } from '../../../schema/types';
import { during, listPath } from '../../../editor/links/listPath';

export type Group = Schemas['SalesGroup'];

export function nameOfGroup(
  grouping: Grouping,
  { id, date, name }: Group,
  translate: TranslateFunction,
): string {
  return date ? formatDay(date) : (name ?? translate(`fields.${namelessLabel(grouping, id)}`));
}

/** No picker offers these to every reader of the report, so the link also carries the name to show. */
const named =
  (filter: string) =>
  ({ id, name }: Group): Filters =>
    id === NO_PRODUCT ? { product_id: 0 } : { [filter]: id, group_name: name };

const inAllStores = (group: Group): Filters => (isOfSeveralStores(group) ? { in_all_stores: 1 } : {});

const FILTER_OF: Record<Grouping, (group: Group) => Filters> = {
  day: ({ date }) => ({ ...during(date, date), [PERIOD]: null }),
  product: (group) => ({ product_id: group.id, ...inAllStores(group) }),
  category: named('category_id'),
  brand: named('brand_id'),
  agent: (group) => ({ agency_id: group.id, ...inAllStores(group) }),
  sales: ({ id }) => ({ sales_id: id }),
  cashier: named('cashier_id'),
  store: ({ id }) => ({ store_id: id }),
};

const OF_GROUPS = { group_by: null, compare: null, compare_by: null, sort_by: null, sort_direction: null };

/** The filters in force, narrowed to one group. */
export function narrowedTo(grouping: Grouping, group: Group, filters: Filters): Filters {
  return { ...during(), ...filters, ...OF_GROUPS, ...FILTER_OF[grouping](group) };
}

export function rowsOfGroup(...group: Parameters<typeof narrowedTo>): string {
  return listPath('/sales-report', narrowedTo(...group));
}
