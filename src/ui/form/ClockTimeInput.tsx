import { DesktopDateTimePicker } from '@mui/x-date-pickers/DesktopDateTimePicker';
import type { ReactNode } from 'react';
import { isClockTime } from '../../../domain/dates';
import { DateBox, type Precision } from '../inputs/DateBox';
import type { ControlProps } from '../inputs/types';
import { useField, type Bound } from './useField';

// The time is typed: beside the calendar, its lists would not fit a phone.
const NO_CLOCK = { hours: null, minutes: null, seconds: null };

const SECONDS: Precision = {
  Picker: (props) => <DesktopDateTimePicker {...props} ampm={false} closeOnSelect viewRenderers={NO_CLOCK} />,
  shownAs: 'DD-MM-YYYY HH:mm:ss',
  reportedAs: 'YYYY-MM-DD HH:mm:ss',
  isWhole: isClockTime,
};

/** A day and a time on the clock in Vietnam, whatever the browser's zone. */
export function ClockTimeInput(props: Bound<ControlProps<string | null>>): ReactNode {
  return <DateBox {...useField<string | null>({ format: isClockTime, ...props })} precision={SECONDS} />;
}
