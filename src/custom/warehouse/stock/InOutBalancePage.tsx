import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useSearchParams } from 'react-router-dom';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList, hidden } from '../../../schema/define';
import { dateRange, flag, money } from '../../../schema/fields';
import { defaultFilters, readParams } from '../../../schema/list/listParams';
import { isOfSeveralStores, STORE_COLUMN } from '../../../schema/list/storeColumn';
import { MergedListPage } from '../../../schema/MergedListPage';
import type { Filters } from '../../../schema/types';
import { StockQuantity } from '../../../ui/StockQuantity';
import { during, listPath } from '../../../editor/links/listPath';
import { MoneyLink } from '../../../editor/links/MoneyLink';
import { PRODUCT_FILTERS } from './listParts';
import { OnRoadNotice } from './OnRoadNotice';
import { stockCardPath } from '../stockCardPath';

const PARTS = ['opening', 'in', 'out', 'closing'] as const;
const DATES = dateRange('thisMonth');

/** A quantity over its value, so that all eight figures fit on a laptop. */
function Figures({ row, part }: { row: Schemas['InOutRow']; part: (typeof PARTS)[number] }): ReactNode {
  const value = row[`${part}_value`];
  return (
    <>
      <StockQuantity quantity={row[`${part}_quantity`]} product={row} />
      {value !== undefined && (
        <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
          {formatMoney(value)}
        </Typography>
      )}
    </>
  );
}

/** The period on screen, which the links of its rows carry along. */
function useDates(): Filters {
  return readParams(useSearchParams()[0], defaultFilters([['date', DATES]]));
}

function Gain({ row }: { row: Schemas['InOutRow'] }): ReactNode {
  const { id, stock_gain = 0 } = row;
  const to = listPath('/warehouse/gains', { ...useDates(), product_id: id });
  return <MoneyLink amount={stock_gain} to={stock_gain !== 0 && !isOfSeveralStores(row) && to} />;
}

function GainsLink({ filters }: { filters: Filters }): ReactNode {
  const translate = useTranslate();
  if (!useAccess().can('cost-list')) return null;
  return (
    <Button
      component={Link}
      to={listPath('/warehouse/gains', {
        ...during(),
        ...filters,
        moved_only: null,
        merged: null,
        compare: null,
        compare_by: null,
      })}
      variant="outlined"
    >
      {translate('resources.stock_gains.name')}
    </Button>
  );
}

const balance = defineList({
  name: 'in_out_balance',
  api: { list: '/inventory/in-out-balance', export: '/inventory/export-in-out-balance' },
  fields: { cost: money(), stock_gain: money() },
  columns: [
    'name',
    hidden('code'),
    STORE_COLUMN,
    hidden('unit'),
    ...PARTS.map((part) => ({
      field: `${part}_quantity` as const,
      align: 'right' as const,
      render: (row: Schemas['InOutRow']) => <Figures row={row} part={part} />,
    })),
    hidden('cost'),
    { field: 'stock_gain', render: (row) => <Gain row={row} /> },
  ],
  mergesBy: 'item_id',
  fixed: { compare: 1 },
  filters: {
    name: PRODUCT_FILTERS.name,
    date: DATES,
    category_id: PRODUCT_FILTERS.category_id,
    moved_only: flag(),
  },
  totals: (['opening_value', 'in_value', 'out_value', 'closing_value', 'cost', 'stock_gain'] as const).map(
    (field) => ({
      field,
      label: `fields.${field}`,
      good: field === 'opening_value' ? undefined : 'neither',
    }),
  ),
  PageActions: GainsLink,
  Summary: OnRoadNotice,
});

export function InOutBalancePage(): ReactNode {
  const dates = useDates();
  return <MergedListPage list={{ ...balance, rowLink: ({ id }) => listPath(stockCardPath(id), dates) }} />;
}
