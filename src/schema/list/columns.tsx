import { isValidElement, type ReactNode } from 'react';
import { useStore, useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { useFieldLabel } from '../../ui/useFieldLabel';
import { useShowsSeveralStores } from '../../ui/shownStore';
import { isVisible, valueAt } from '../fieldRules';
import { text, type Field } from '../fields';
import { textsOf } from '../texts';
import type { Column, List, Row, StockField } from '../types';
import { FieldValue } from './FieldValue';
import { writeParams, type ParamsState } from './listParams';
import { STORE_COLUMN } from './storeColumn';

export interface ShownColumn {
  name: string;
  label: string;
  kind: Field['kind'];
  sortBy?: string;
  align?: 'right';
  minWidth?: number;
  maxWidth?: number;
  isOn: boolean;
  /** Null for a row with nothing in this column. */
  render: (row: Row) => ReactNode;
}

export interface Columns {
  /** Those that this user may see. */
  all: ShownColumn[];
  shown: ShownColumn[];
  toggle: (column: ShownColumn) => void;
  reset: () => void;
  /** As the address holds it. */
  choice: string;
}

/** In the address while a saved view is open, as `code,total,-note`. */
export const COLUMNS = 'columns';

const NUMERIC: Field['kind'][] = ['money', 'quantity', 'percent'];
type Choices = Record<string, boolean>;
const NO_CHOICES: Choices = {};

function columnOf(declared: List['columns'][number]): Column {
  if (typeof declared === 'string') return { field: declared };
  if (!isValidElement<StockField['props']>(declared)) return declared as Column;
  const { source, label, sortBy } = declared.props;
  return { field: source, label, sortBy: sortBy ?? false, render: () => declared };
}

function textOf(choices: Choices): string {
  return Object.entries(choices)
    .map(([name, isOn]) => (isOn ? name : `-${name}`))
    .join(',');
}

/** The choice of a saved view, which leaves the device's own as it is, or else that one. */
function useChoices(list: List, [held, hold]: ParamsState): [Choices, (next: Choices) => void] {
  const own = useStore(`${textsOf(list)}.columns`, NO_CHOICES);
  const names = held.get(COLUMNS)?.split(',');
  if (!names) return own;
  return [
    Object.fromEntries(names.map((name) => [name.replace(/^-/, ''), !name.startsWith('-')])),
    (next) => hold(writeParams(held, { [COLUMNS]: textOf(next) }, {})),
  ];
}

/** A list's columns, and which of them the user has chosen. */
export function useColumns(list: List, state: ParamsState): Columns {
  const access = useAccess();
  const translate = useTranslate();
  const isAcrossStores = useShowsSeveralStores();
  const labelOf = useFieldLabel(list.name);
  const [choices, setChoices] = useChoices(list, state);

  const all = list.columns.flatMap((declared): ShownColumn[] => {
    const column = columnOf(declared);
    const name = 'field' in column ? column.field : column.name;
    const field = list.fields?.[name] ?? text();
    if (!isVisible(name, field, access) || !isVisible(name, column, access)) return [];
    if (name === STORE_COLUMN.name && !isAcrossStores) return [];

    function render(row: Row): ReactNode {
      const value = valueAt(row, name);
      const isBlank = field.kind === 'flag' ? !value : value == null || value === '';
      return isBlank ? null : <FieldValue field={field} value={value} />;
    }
    const label = column.label ?? field.label;
    return [
      {
        name,
        label: label ? translate(label) : labelOf(name),
        kind: field.kind,
        sortBy: (column.sortBy ?? ('field' in column && name)) || undefined,
        align: NUMERIC.includes(field.kind) ? 'right' : column.align,
        minWidth: column.minWidth,
        maxWidth: column.maxWidth,
        isOn: choices[name] ?? !column.hidden,
        render: column.render ?? render,
      },
    ];
  });

  // Every chosen column may have gone with a feature or a permission.
  if (all[0] && !all.some(({ isOn }) => isOn)) all[0].isOn = true;

  return {
    all,
    choice: textOf(Object.fromEntries(all.map(({ name, isOn }) => [name, isOn]))),
    shown: all.filter((column) => column.isOn),
    toggle: ({ name, isOn }) => setChoices({ ...choices, [name]: !isOn }),
    reset: () => setChoices(NO_CHOICES),
  };
}
