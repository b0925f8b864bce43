import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../domain/quantity';
import { formatDay } from '../../../../domain/dates';
import type { QueryOf, Schemas } from '../../../providers/apiTypes';
import { defineList, type ShapeOf } from '../../../schema/define';
import { dateRange, day, flag, money, named, picker, quantity } from '../../../schema/fields';
import type { Filters, List, ListOptions } from '../../../schema/types';
import { StockQuantity } from '../../../ui/StockQuantity';
import { listPath } from '../../../editor/links/listPath';
import { postingKind } from '../../../editor/links/postings';
import { documentPath } from '../../../kinds';

export type Grouping = NonNullable<QueryOf<'/promotion-report'>['group_by']>;
type Group = Schemas['PromotedGroup'];
type Options = ListOptions<ShapeOf<'/promotion-report'>>;

const REPORT_FILTERS = {
  date: dateRange('thisMonth'),
  promotion_id: picker('/common/get-promotion-options', { label: 'fields.promotion' }),
  brand_id: named('/brands', { visible: ({ can }) => can('product-list') }),
  product_id: picker('/common/get-product-options', { byLink: true }),
  agency_id: picker('/common/get-agency-options', { byLink: true }),
  in_all_stores: flag({ byLink: true, label: 'fields.all_stores' }),
};

function BrandName({ name }: Group): ReactNode {
  const translate = useTranslate();
  return name ?? translate('promotion_costs.no_brand');
}

/** With its dates, since a promotion may run again under its name. */
function promotionOf({ promotion_name, starts_on, ends_on }: Group): ReactNode {
  return (
    <>
      {promotion_name}
      {(starts_on ?? ends_on) && (
        <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
          {[starts_on, ends_on].map((own) => (own ? formatDay(own) : '…')).join(' – ')}
        </Typography>
      )}
    </>
  );
}

const PROMOTION = { field: 'promotion_name', label: 'fields.promotion', render: promotionOf } as const;
const AGENT = { field: 'name', label: 'fields.agency_id' } as const;

const COLUMNS: Record<Grouping, Options['columns']> = {
  promotion: [PROMOTION, 'order_count'],
  brand: [
    { field: 'name', label: 'fields.brand', render: (group) => <BrandName {...group} /> },
    PROMOTION,
    'order_count',
  ],
  product: [
    { field: 'name', label: 'fields.product' },
    PROMOTION,
    'order_count',
    {
      field: 'gift_quantity',
      sortBy: false,
      render: ({ gift_quantity: given, product }) =>
        given && product ? <StockQuantity quantity={given} product={product} /> : null,
    },
  ],
  agent: [AGENT, PROMOTION, 'order_count'],
  document: [
    'code',
    {
      field: 'document_kind',
      sortBy: false,
      render: (row) => postingKind(row.document_kind ?? '', row.is_reversal),
    },
    'date',
    AGENT,
    PROMOTION,
  ],
};

/** `filters` are those in force, which each row's link to its documents carries along. */
export function reportList(grouping: Grouping, filters: Filters): List {
  const everywhere = filters.store_id ? {} : { in_all_stores: 1 };
  const narrowed = ({ group_id: id }: Group): Partial<Record<Grouping, Filters>> => ({
    brand: { brand_id: id },
    product: { product_id: id, ...everywhere },
    agent: { agency_id: id, ...everywhere },
  });
  return defineList({
    name: 'promotion_costs',
    texts: 'promotion_costs',
    api: { list: '/promotion-report', export: '/promotion-report/export' },
    fields: {
      date: day(),
      order_count: quantity(),
      gift_quantity: quantity(),
      gift_cost: money(),
      discount_amount: money(),
      claim: money(),
    },
    columns: [...COLUMNS[grouping], 'gift_cost', 'discount_amount', 'claim'],
    filters: REPORT_FILTERS,
    fixed: {
      group_by: grouping,
      ...(grouping === 'document' ? { sort_by: 'date', sort_direction: 'desc' } : { sort_by: 'name' }),
    },
    totals: [
      { value: ({ order_count }) => formatQuantity(order_count), label: 'fields.order_count' },
      { field: 'gift_cost', label: 'fields.gift_cost' },
      { field: 'discount_amount', label: 'promotion_costs.discounts' },
      { field: 'claim', label: 'fields.claim', tone: 'primary' },
    ],
    rowLink: (group) =>
      group.document_kind && group.document_id
        ? documentPath(group.document_kind, group.document_id)
        : listPath('/promotion-report', {
            ...filters,
            ...narrowed(group)[grouping],
            promotion_id: group.promotion_id,
            group_by: 'document',
          }),
  });
}
