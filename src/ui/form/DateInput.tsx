import type { ReactNode } from 'react';
import { isDay, type Day } from '../../../domain/dates';
import { DateBox } from '../inputs/DateBox';
import type { ControlProps } from '../inputs/types';
import { useField, type Bound } from './useField';

export function DateInput(props: Bound<ControlProps<Day | null>>): ReactNode {
  return <DateBox {...useField<Day | null>({ format: isDay, ...props })} />;
}
