import { DateTimeField } from '@mui/x-date-pickers/DateTimeField';
import type { ReactNode } from 'react';
import { isClockTime } from '../../../domain/dates';
import { DateBox, type Precision } from '../inputs/DateBox';
import type { ControlProps } from '../inputs/types';
import { useField, type Bound } from './useField';

const SECONDS: Precision = {
  Field: DateTimeField,
  shownAs: 'DD-MM-YYYY HH:mm:ss',
  reportedAs: 'YYYY-MM-DD HH:mm:ss',
  isWhole: isClockTime,
};

/** A day and a time on the clock in Vietnam, whatever the browser's zone. */
export function ClockTimeInput(props: Bound<ControlProps<string | null>>): ReactNode {
  return <DateBox {...useField<string | null>({ format: isClockTime, ...props })} precision={SECONDS} />;
}
