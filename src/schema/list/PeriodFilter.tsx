import CalendarTodayOutlined from '@mui/icons-material/CalendarTodayOutlined';
import { Box, MenuItem, MenuList } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { formatDay } from '../../../domain/dates';
import { TwoDays } from '../../ui/inputs/DateRangeBox';
import { PERIODS, type DateRange, type Period } from '../../ui/periods';
import { PanelButton } from './PanelButton';
import { END, PERIOD, START } from './period';

interface PeriodFilterProps {
  /** A locale key, where the days are not those of the rows themselves. */
  label?: string;
  /** Undefined while the days are fixed ones. */
  period: Period | undefined;
}

/** A list's period, by its name or its days. It opens the usual periods and two dates. */
export function PeriodFilter({ label, period }: PeriodFilterProps): ReactNode {
  const translate = useTranslate();
  const { filterValues, setFilters } = useListContext();
  const range: DateRange = { startDate: filterValues[START] ?? null, endDate: filterValues[END] ?? null };
  const choose = ({ startDate, endDate }: DateRange, name = ''): void =>
    setFilters({ ...filterValues, [START]: startDate, [END]: endDate, [PERIOD]: name });
  const days = [range.startDate, range.endDate].map((day) => (day ? formatDay(day) : '…'));
  const text = period ? translate(`periods.${period}`) : [...new Set(days)].join(' – ');

  return (
    <PanelButton
      name={translate('periods.choose')}
      text={label ? `${translate(label)}: ${text}` : text}
      icon={<CalendarTodayOutlined />}
      isOn={period !== 'allTime'}
    >
      {(close) => (
        <>
          <MenuList autoFocusItem sx={{ p: 0.5 }}>
            {Object.entries(PERIODS).map(([name, rangeOf]) => (
              <MenuItem
                key={name}
                selected={name === period}
                onClick={() => {
                  choose(rangeOf(), name);
                  close();
                }}
              >
                {translate(`periods.${name}`)}
              </MenuItem>
            ))}
          </MenuList>
          <Box sx={{ display: 'flex', gap: 1, p: 1.5, pt: 2, borderTop: 1, borderColor: 'divider' }}>
            <TwoDays value={range} onChange={choose} />
          </Box>
        </>
      )}
    </PanelButton>
  );
}
