import { z } from 'zod';
import { DOCUMENT_STATUSES, WARRANTY_STATUSES } from '../../../../domain/documents';
import { EVERYONE, isAllowed } from '../../../http/access';
import { IdText } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import type { NamedList } from '../../../http/named-list';
import { allNames, namedListRoutes, readersOf } from '../../../http/named-list-routes';
import { Named, out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { chosenStore, inScope } from '../../../http/scope';
import { label } from '../../../messages/translate';
import { brands } from '../brands';
import { categories, PLAIN_LISTS, supplierGroups, units, voucherCategories, warrantyPeriods } from './lists';

const Choices = z.array(z.object({ id: out.text, name: out.text }));

const MasterData = z
  .object({
    categories: z.array(categories.item),
    units: z.array(units.item),
    brands: z.array(brands.item),
    quarranty: z.array(warrantyPeriods.item),
    group_supplier: z.array(supplierGroups.item),
    voucher_categories: z.array(voucherCategories.item),
    suppliers: z.array(Named),
    stores: z.array(Named),
    refund_status: Choices,
    warranty_type: Choices,
    warranty_status: Choices,
  })
  .meta({ id: 'MasterData' });

const masterData = readRoute(
  {
    path: '/get-master',
    name: 'getMasterData',
    summary: "A store's short lists in one call. A list that the caller may not see is empty",
    ...EVERYONE,
    apiKeys: true,
    query: z.object({ store_id: IdFilter }),
    data: MasterData,
  },
  async (context, { query, language }) => {
    const { db, actor } = context;
    const store_id = chosenStore(actor, query.store_id);
    const names = async (list: NamedList) =>
      isAllowed(actor, readersOf(list)) ? allNames(context, list, store_id) : [];
    const choices = (ids: readonly Parameters<typeof label>[1][]) =>
      ids.map((id) => ({ id, name: label(language, id) }));
    const suppliers = db
      .selectFrom('parties')
      .select(['id', 'name'])
      .where((eb) => eb.and({ store_id, kind: 'supplier', status: 1 }))
      .orderBy('name_sort');
    return {
      categories: await names(categories),
      units: await names(units),
      brands: await names(brands),
      quarranty: await names(warrantyPeriods),
      group_supplier: await names(supplierGroups),
      voucher_categories: await names(voucherCategories),
      suppliers: isAllowed(actor, readersOf(supplierGroups)) ? await suppliers.execute() : [],
      stores: await db
        .selectFrom('stores')
        .select(['id', 'name'])
        .where(inScope(actor, 'id'))
        .orderBy('name_sort')
        .execute(),
      refund_status: choices(DOCUMENT_STATUSES),
      warranty_type: choices(['refund', 'warranty']),
      warranty_status: choices(WARRANTY_STATUSES),
    };
  },
);

const subCategories = readRoute(
  {
    path: '/categories/get-sub',
    name: 'listSubCategories',
    summary: 'The categories under one',
    ...readersOf(categories),
    query: z.object({ category_id: IdText }),
    data: z.array(categories.item),
  },
  async (context, { query }) => {
    const parent = await categories.records.load(context, query.category_id);
    return context.db
      .selectFrom('categories')
      .selectAll()
      .where('parent_id', '=', parent.id)
      .orderBy('name_sort')
      .execute();
  },
);

export const masterListRoutes: Route[] = [
  masterData,
  subCategories,
  ...[units, categories, warrantyPeriods, ...PLAIN_LISTS, voucherCategories].flatMap(namedListRoutes),
];
