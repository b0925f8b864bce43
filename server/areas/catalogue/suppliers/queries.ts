import { filterBy, lookUp, matches } from '../../../db/expressions';
import { FlagField } from '../../../http/fields';
import { defineList, IdFilter, Keyword } from '../../../http/list';
import { mergeable, mergedFigure } from '../../../http/merged-list';
import { BY_CONTACT, PARTY_SORTING, selectParties, TRADED } from '../parties';
import { Supplier, toSupplier } from './schema';

const storeSuppliers = defineList({
  filters: { keyword: Keyword, group_supplier_id: IdFilter, status: FlagField.optional() },
  item: Supplier,
  select: (context, filters) =>
    selectParties(context, 'supplier', filters.store_id)
      .where(matches(filters.keyword, 'p.search_text'))
      .where(filterBy('p.group_id', filters.group_supplier_id))
      .where(filterBy('p.status', filters.status)),
  sortable: {
    ...PARTY_SORTING,
    supplier_code: 'p.code_key',
    group_name: lookUp('supplier_groups', 'name_sort', 'p.group_id'),
    receipt_detail_sum_sub_total: TRADED,
  },
  present: (_, rows) => rows.map(toSupplier),
});

export const supplierList = mergeable(storeSuppliers, {
  ...BY_CONTACT,
  sortable: () => ({ receipt_detail_sum_sub_total: mergedFigure('traded') }),
});
