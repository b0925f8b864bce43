import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { isDay, type Day } from '../../../domain/dates';
import { IconAction } from '../IconAction';
import { PERIODS, type DateRange } from '../periods';
import { DateBox } from './DateBox';

interface DateRangeBoxProps {
  value: DateRange;
  onChange: (range: DateRange) => void;
}

/** It reports only whole dates. */
export function TwoDays({ value, onChange }: DateRangeBoxProps): ReactNode {
  const translate = useTranslate();
  const { startDate, endDate } = value;
  const isReversed = startDate !== null && endDate !== null && endDate < startDate;
  const change = (end: keyof DateRange) => (day: Day | null) => {
    if (day === null || isDay(day)) onChange({ ...value, [end]: day });
  };
  return (
    <>
      <DateBox label={translate('fields.startDate')} value={startDate} onChange={change('startDate')} />
      <DateBox
        label={translate('fields.endDate')}
        value={endDate}
        onChange={change('endDate')}
        error={isReversed ? translate('validation.range') : undefined}
      />
    </>
  );
}

/** Two dates and a menu of usual periods. */
export function DateRangeBox({ value, onChange }: DateRangeBoxProps): ReactNode {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<Element | null>(null);
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 1,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr) minmax(0, 1fr) auto', sm: '146px 146px auto' },
      }}
    >
      <TwoDays {...{ value, onChange }} />
      <Box sx={{ mt: 0.5, ml: -0.5 }}>
        <IconAction label={translate('periods.choose')} onClick={(event) => setAnchor(event.currentTarget)}>
          <ExpandMore />
        </IconAction>
      </Box>
      <Menu
        open={anchor !== null}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        onClick={() => setAnchor(null)}
      >
        {Object.entries(PERIODS).map(([name, range]) => (
          <MenuItem key={name} onClick={() => onChange(range())}>
            {translate(`periods.${name}`)}
          </MenuItem>
        ))}
      </Menu>
    </Box>
  );
}
