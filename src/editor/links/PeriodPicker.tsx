import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { addDays, addMonths, firstOfMonth, formatDay, isDay, today, type Day } from '../../../domain/dates';
import { IconAction } from '../../ui/IconAction';
import { DateRangeBox } from '../../ui/inputs/DateRangeBox';
import { PERIODS, type DateRange } from '../../ui/periods';
import { useUrlState } from '../../ui/useUrlState';
import { during } from './listPath';

/** The period in the address, which is this month until another is chosen. */
export function usePeriod(): DateRange {
  const [params] = useUrlState();
  const read = (end: keyof DateRange): Day | null => {
    const day = params.get(`date[${end}]`);
    if (day === '') return null;
    return day !== null && isDay(day) ? day : PERIODS.thisMonth()[end];
  };
  return { startDate: read('startDate'), endDate: read('endDate') };
}

/** The whole month that begins on `first`, or as much of it as has passed. */
function monthFrom(first: Day): DateRange {
  const last = addDays(addMonths(first, 1), -1);
  return { startDate: first, endDate: last < today() ? last : today() };
}

export function PeriodPicker(): ReactNode {
  const translate = useTranslate();
  const [, change] = useUrlState();
  const period = usePeriod();
  const choose = ({ startDate, endDate }: DateRange): void => change(during(startDate, endDate));
  const first = firstOfMonth(period.endDate ?? today());
  const isMonth = period.startDate === first && period.endDate === monthFrom(first).endDate;
  const [previous, next] = [addMonths(first, -1), addMonths(first, 1)];

  return (
    <Card sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', gap: 2, p: 1.5, mb: 2 }}>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
          flex: { xs: 1, sm: 'none' },
        }}
      >
        <IconAction label={translate('month_end.previous')} onClick={() => choose(monthFrom(previous))}>
          <ChevronLeft />
        </IconAction>
        <Typography variant="h2" aria-live="polite" sx={{ minWidth: 130, textAlign: 'center' }}>
          {isMonth
            ? translate('month_end.month', { month: formatDay(first).slice(3) })
            : translate('month_end.other_period')}
        </Typography>
        <Box sx={{ visibility: next > today() ? 'hidden' : 'visible' }}>
          <IconAction label={translate('month_end.next')} onClick={() => choose(monthFrom(next))}>
            <ChevronRight />
          </IconAction>
        </Box>
      </Box>
      <DateRangeBox value={period} onChange={choose} />
    </Card>
  );
}
