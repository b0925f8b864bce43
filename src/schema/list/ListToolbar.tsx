import FilterAltOffOutlined from '@mui/icons-material/FilterAltOffOutlined';
import FilterList from '@mui/icons-material/FilterList';
import { Box, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { listQuery } from '../../providers/dataProvider';
import { DownloadButton } from '../../ui/DownloadButton';
import { IconAction } from '../../ui/IconAction';
import { useIsPhone } from '../../ui/useIsPhone';
import type { List } from '../types';
import { ColumnChooser } from './ColumnChooser';
import type { Columns } from './columns';
import { FilterChip } from './FilterChip';
import { FilterInput } from './FilterInput';
import { FilterPanel } from './FilterPanel';
import { filterFieldsOf, useFilterReset, type ParamsState } from './listParams';
import { PanelButton } from './PanelButton';
import { periodOf } from './period';
import { PeriodFilter } from './PeriodFilter';
import { StatusTabs } from './StatusTabs';
import { ViewsButton } from './views/ViewsButton';

/** Beside the search, and counting the period. */
const BOXES_IN_A_ROW = 3;

const ROW = { display: 'flex', alignItems: 'center', gap: 1 };

interface ListToolbarProps {
  list: List;
  columns: Columns;
  state: ParamsState;
  savesViews?: boolean;
}

/** A list's tabs, one row of filters, and its tools. A filter that has no box in the row shows as a chip. */
export function ListToolbar({ list, columns, state, savesViews }: ListToolbarProps): ReactNode {
  const { filterValues, filter, sort } = useListContext();
  const translate = useTranslate();
  const reset = useFilterReset(list, list.tabs);
  const isPhone = useIsPhone();
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });

  const filters = filterFieldsOf(list, useAccess())
    .filter(([name]) => filter?.[name] === undefined)
    .map(([name, field]) => ({ list, name, field }));
  const tabs = filters.find(({ name }) => name === list.tabs);
  const search = filters.find(({ field }) => field.kind === 'search');
  const period = filters.find(({ field }) => field.kind === 'dateRange');
  const others = filters.filter((one) => ![tabs, search, period].includes(one));
  const offered = others.filter(({ field }) => !field.byLink);
  const inRow = isWide ? offered.slice(0, BOXES_IN_A_ROW - Number(Boolean(period))) : [];
  const folded = offered.slice(inRow.length);
  const inForce = folded.filter(({ name }) => filterValues[name]).length;

  const views = savesViews && <ViewsButton {...{ list, columns, state }} />;
  const tools = (
    <>
      {list.api.export && (
        <DownloadButton
          compact
          label={translate('list.export')}
          path={list.api.export}
          query={listQuery({ filter: { ...filterValues, ...filter }, sort })}
        />
      )}
      <ColumnChooser columns={columns} />
    </>
  );
  const toolbox = (
    <Box sx={{ ...ROW, gap: 0.5, ml: 'auto', minHeight: 37 }}>
      {views}
      {tools}
    </Box>
  );
  const periodFilter = period && !list.fixed?.compare && (
    <PeriodFilter label={period.field.label} period={periodOf(list, state[0])} />
  );
  const name = translate('list.filters');
  const more = (isPhone || folded.length > 0) && (
    <PanelButton
      name={name}
      text={isPhone && (search ?? period) ? undefined : inForce > 0 ? `${name} · ${inForce}` : name}
      icon={<FilterList />}
      isOn={inForce > 0}
    >
      {(onClose) => (
        <FilterPanel filters={folded} onClose={onClose} {...(isPhone && { columns: columns.all, tools })} />
      )}
    </PanelButton>
  );
  const resetButton = reset && (
    <IconAction label={translate('list.reset_filters')} color="primary" onClick={reset}>
      <FilterAltOffOutlined />
    </IconAction>
  );
  const isPeriodBelow = isPhone && search !== undefined;
  const hasTabs = tabs?.field.kind === 'choice';

  return (
    <>
      {tabs?.field.kind === 'choice' && (
        <Box sx={{ ...ROW, pl: 0.5, pr: { sm: 1.5 }, borderBottom: 1, borderColor: 'divider' }}>
          <StatusTabs name={tabs.name} label={translate('fields.status')} choices={tabs.field.choices} />
          {!isPhone && toolbox}
        </Box>
      )}
      <Box sx={{ p: 1.5 }}>
        <Box sx={{ ...ROW, alignItems: 'flex-start' }}>
          <Box sx={{ ...ROW, flex: 1, minWidth: 0, flexWrap: { sm: 'wrap' }, columnGap: { xs: 0.5, sm: 1 } }}>
            {search && <FilterInput {...search} />}
            {!isPeriodBelow && periodFilter}
            {inRow.map((one) => (
              <FilterInput key={one.name} {...one} />
            ))}
            {more}
            {resetButton}
            {isPhone && views}
          </Box>
          {!isPhone && !hasTabs && toolbox}
        </Box>
        <Box sx={{ ...ROW, flexWrap: 'wrap', mt: 1, '&:empty': { display: 'none' } }}>
          {isPeriodBelow && periodFilter}
          {others.map((one) => (
            <FilterChip key={one.name} {...one} hasBox={inRow.includes(one)} />
          ))}
        </Box>
      </Box>
    </>
  );
}
