import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { distinct } from '../../../../domain/collections';
import { addMonths, firstOfMonth, formatDay, today, type Day } from '../../../../domain/dates';
import type { CustomInputProps } from '../../../schema/fields';
import { SelectInput } from '../../../ui/form/inputs';

const MONTHS_OFFERED = 13;

/** This month or one of the coming year, as its first day. */
export function MonthInput(props: CustomInputProps): ReactNode {
  const translate = useTranslate();
  const chosen: Day | null = useWatch({ name: props.name });
  const coming = Array.from({ length: MONTHS_OFFERED }, (_, index) =>
    addMonths(firstOfMonth(today()), index),
  );
  const choices = distinct(chosen ? [chosen, ...coming] : coming)
    .toSorted()
    .map((value) => ({ value, label: formatDay(value).slice(3) }));
  return (
    <SelectInput
      {...props}
      required
      label={translate('resources.sales_targets.fields.starts_on')}
      choices={choices}
    />
  );
}
