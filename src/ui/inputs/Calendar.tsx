import { Button, DialogActions, Popover } from '@mui/material';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { usePickerTranslations } from '@mui/x-date-pickers/hooks';
import dayjs, { type Dayjs } from 'dayjs';
import type { ReactNode } from 'react';

interface CalendarProps {
  anchor: () => Element | null;
  label?: string;
  value: Dayjs | null;
  required?: boolean;
  onChange: (date: Dayjs | null) => void;
  onClose: () => void;
}

/** A date box's month, loaded when it is first opened. Choosing a day keeps the time. */
export function Calendar({ anchor, label, value, required, onChange, onClose }: CalendarProps): ReactNode {
  const words = usePickerTranslations();

  function choose(date: Dayjs | null): void {
    onChange(date);
    onClose();
  }

  return (
    <Popover
      open
      anchorEl={anchor}
      onClose={onClose}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
      slotProps={{ paper: { role: 'dialog', 'aria-label': label ?? words.datePickerToolbarTitle } }}
    >
      <DateCalendar
        autoFocus
        value={value}
        // By its first letter alone, every Vietnamese weekday but Sunday would be T.
        dayOfWeekFormatter={(day) => day.format('dd')}
        onChange={(date, state) => (state === 'finish' ? choose(date) : onChange(date))}
      />
      <DialogActions sx={{ p: 1 }}>
        {!required && <Button onClick={() => choose(null)}>{words.clearButtonLabel}</Button>}
        <Button onClick={() => choose(dayjs())}>{words.todayButtonLabel}</Button>
      </DialogActions>
    </Popover>
  );
}
