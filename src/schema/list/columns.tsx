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
import { STORE_COLUMN } from './storeColumn';

export interface ShownColumn {
  name: string;
  label: string;
  kind: Field['kind'];
  sortBy?: string;
  align?: 'right';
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
}

const NUMERIC: Field['kind'][] = ['money', 'quantity', 'percent'];
const NO_CHOICES: Record<string, boolean> = {};

function columnOf(declared: List['columns'][number]): Column {
  if (typeof declared === 'string') return { field: declared };
  if (!isValidElement<StockField['props']>(declared)) return declared as Column;
  const { source, label, sortBy } = declared.props;
  return { field: source, label, sortBy: sortBy ?? false, render: () => declared };
}

/** A list's columns, with the user's choice of them kept on this device. */
export function useColumns(list: List): Columns {
  const access = useAccess();
  const translate = useTranslate();
  const isAcrossStores = useShowsSeveralStores();
  const labelOf = useFieldLabel(list.name);
  const [choices, setChoices] = useStore(`${textsOf(list)}.columns`, NO_CHOICES);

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
        maxWidth: column.maxWidth,
        isOn: choices[name] ?? !column.hidden,
        render: column.render ?? render,
      },
    ];
  });

  return {
    all,
    shown: all.filter((column) => column.isOn),
    toggle: ({ name, isOn }) => setChoices({ ...choices, [name]: !isOn }),
    reset: () => setChoices(NO_CHOICES),
  };
}
