import type { ReactNode } from 'react';
import { formatQuantity } from '../../../../domain/quantity';
import { defineList, hidden } from '../../../schema/define';
import { choice, day, money } from '../../../schema/fields';
import { ListPage } from '../../../schema/ListPage';
import { choicesOf } from '../../../ui/choices';
import { documentPath } from '../../../kinds';
import { PRODUCT_FILTERS } from './listParts';

const onRoad = defineList({
  name: 'on_road',
  api: { list: '/inventory/on-road', export: '/inventory/export-on-road' },
  fields: { date: day(), cost: money({ label: 'resources.transfers.fields.cost' }) },
  columns: [
    'product_name',
    { ...hidden('product_code'), sortBy: false },
    { name: 'quantity', align: 'right', render: (row) => `${formatQuantity(row.quantity)} ${row.unit}` },
    { field: 'store_name', sortBy: false, label: 'resources.transfers.fields.store_name' },
    { field: 'to_store_name', sortBy: false, label: 'resources.transfers.fields.to_store_name' },
    { field: 'code', label: 'resources.transfers.fields.code' },
    'date',
    { field: 'cost', sortBy: false },
  ],
  filters: {
    ...PRODUCT_FILTERS,
    direction: choice(choicesOf('resources.transfers.directions', ['out', 'in']), {
      label: 'resources.transfers.fields.direction',
    }),
    on: day(),
  },
  totals: [{ field: 'on_road_value', label: 'fields.on_road_value' }],
  rowLink: (row) => documentPath('transfer', row.document_id),
});

export function OnRoadPage(): ReactNode {
  return <ListPage list={onRoad} />;
}
