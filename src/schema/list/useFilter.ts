import { useListContext, useTranslate } from 'react-admin';
import { useFieldLabel } from '../../ui/useFieldLabel';
import type { Field } from '../fields';
import type { List } from '../types';

export interface FilterProps {
  list: List;
  name: string;
  field: Field;
}

interface Filter {
  label: string;
  /** Empty while it is off. */
  value: string;
  set: (value: string | number | null) => void;
}

/** One filter of the surrounding list. */
export function useFilter({ list, name, field }: FilterProps): Filter {
  const { filterValues, setFilters } = useListContext();
  const translate = useTranslate();
  const labelOf = useFieldLabel(list.name);
  // An entry of a master list belongs to its parent, so choosing another drops it.
  const dependents = Object.entries(list.filters ?? {})
    .filter(([, other]) => other?.kind === 'named' && name === other.under)
    .map(([other]) => [other, '']);
  return {
    label: field.label ? translate(field.label) : labelOf(name),
    value: filterValues[name] ?? '',
    set: (value) => setFilters({ ...filterValues, ...Object.fromEntries(dependents), [name]: value }),
  };
}
