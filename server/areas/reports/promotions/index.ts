import type { z } from 'zod';
import { listRoutes } from '../../../http/record-routes';
import type { Route } from '../../../http/route';
import type { Column } from '../../../http/workbook';
import { entryColumns } from '../../../books';
import { type Grouping, PromotedFigures, promotedGroups } from './groups';
import { FIGURES, selectParts } from './parts';

const ORDERS = ['order_count', 'number'] as const;
const AMOUNTS = [
  ['gift_cost', 'money'],
  ['discount_amount', 'money'],
  ['claim', 'money'],
] as const;

const COLUMNS: Record<Grouping, Column<z.output<typeof promotedGroups.item>>[]> = {
  promotion: [ORDERS],
  brand: [['brand', 'text', 'name'], ORDERS],
  product: [
    ['product_name', 'text', 'name'],
    ORDERS,
    ['gift_quantity', 'number'],
    ['unit', 'text', ({ product }) => product?.unit ?? null],
  ],
  agent: [['agency_name', 'text', 'name'], ORDERS],
  document: [...entryColumns('document_kind'), ['agency_name', 'text', 'name']],
};

export const promotionReportRoutes: Route[] = listRoutes(
  {
    path: '/promotion-report',
    name: 'listPromotionCosts',
    summary: 'What each promotion gave, net of returns and cancellations',
    permission: 'sales-list',
  },
  promotedGroups,
  ({ group_by }) => ({
    title: 'promotion_report',
    columns: [
      ['promotion', 'text', 'promotion_name'],
      ['starts_on', 'day'],
      ['ends_on', 'day'],
      ...COLUMNS[group_by],
      ...AMOUNTS,
    ],
  }),
  {
    figures: PromotedFigures.shape,
    load: (_, context, filters) =>
      context.db
        .selectFrom(selectParts(context, filters).as('part'))
        .select(FIGURES)
        .executeTakeFirstOrThrow(),
    lines: [ORDERS, ...AMOUNTS],
  },
);
