import type { ComponentType, ReactElement } from 'react';
import type { Access, Gate } from '../providers/access';
import type { NamedSource } from '../ui/inputs/NamedBox';
import type { Rules } from '../ui/form/rules';
import type { PickerSource } from '../ui/inputs/PickerBox';
import type { Choice } from '../ui/inputs/types';
import type { Period } from '../ui/periods';

/** One of react-admin's inputs, such as `<TextInput source="phone" />`. */
export type StockInput = ReactElement<{ source: string; readOnly?: boolean }>;

export interface FieldOptions extends Rules, Gate {
  /** In place of the input of its kind. */
  input?: StockInput;
  /** A locale key, in place of the one found by the field's name. */
  label?: string;
  /** A locale key, shown under the input. */
  hint?: string;
  /** Of a new record, or of a filter. */
  defaultValue?: string | number | boolean | object;
  /** Turns the record's value into the form's. */
  toInput?: (value: never, record: never) => unknown;
  /** Another field, with whose change this one is sent even if it is unchanged. */
  sentWith?: string;
  /** Words one of its ticks, to say which of them someone else changed. */
  itemText?: (item: never, translate: (key: string) => string) => string;
  /** Shown in the form, and never sent. */
  readOnly?: boolean;
  /** Makes it read-only in some saved records. */
  lockedWhen?: (record: { id: number }, access: Access) => boolean;
  /** Typing stops at `maxLength`. */
  capped?: boolean;
  /** Stands after an amount in its input. */
  suffix?: string;
  /** Shows its few choices side by side. */
  toggles?: boolean;
  /** Takes a whole row of the form. */
  wide?: boolean;
  /** A filter that links set. It shows only while it has a value. */
  byLink?: boolean;
  /** A locale key for the id 0 in a picker filter, which stands for the rows that have none. */
  none?: string;
  /** Judged on the form's values as they are typed. Otherwise it is neither shown nor sent. */
  shownWhen?: (values: Record<string, unknown>) => boolean;
}

export interface CustomInputProps {
  name: string;
  readOnly?: boolean;
}

/** A field is plain data, so that declaring one loads no input until its screen opens. */
export type Field = FieldOptions &
  (
    | { kind: 'text'; type?: 'email' | 'tel'; multiline?: boolean }
    | {
        kind:
          | 'password'
          | 'taxCode'
          | 'money'
          | 'quantity'
          | 'percent'
          | 'day'
          | 'instant'
          | 'flag'
          | 'image'
          | 'search';
      }
    | { kind: 'choice'; choices: readonly Choice[] }
    | { kind: 'picker'; source: PickerSource }
    | { kind: 'named'; source: NamedSource; under?: string }
    | { kind: 'dateRange'; period: Period }
    | { kind: 'custom'; Input: ComponentType<CustomInputProps> }
  );

export const text = (options?: FieldOptions): Field => ({ kind: 'text', ...options });
export const note = (options?: FieldOptions): Field => ({
  kind: 'text',
  multiline: true,
  wide: true,
  ...options,
});
export const phone = (options?: FieldOptions): Field => ({ kind: 'text', type: 'tel', ...options });
export const email = (options?: FieldOptions): Field => ({ kind: 'text', type: 'email', ...options });
/** A saved record keeps its password while this is left empty. */
export const password = (options?: FieldOptions): Field => ({ kind: 'password', ...options });
export const taxCode = (options?: FieldOptions): Field => ({ kind: 'taxCode', ...options });
export const money = (options?: FieldOptions): Field => ({ kind: 'money', ...options });
export const quantity = (options?: FieldOptions): Field => ({ kind: 'quantity', ...options });
export const percent = (options?: FieldOptions): Field => ({ kind: 'percent', ...options });
export const day = (options?: FieldOptions): Field => ({ kind: 'day', ...options });
export const instant = (options?: FieldOptions): Field => ({ kind: 'instant', readOnly: true, ...options });
export const flag = (options?: FieldOptions): Field => ({ kind: 'flag', ...options });
/** Shows an API path, and uploads a file in a multipart resource. */
export const image = (options?: FieldOptions): Field => ({ kind: 'image', ...options });

export function choice(choices: readonly Choice[], options?: FieldOptions): Field {
  return { kind: 'choice', choices, ...options };
}

export function picker(source: PickerSource, options?: FieldOptions): Field {
  return { kind: 'picker', source, ...options };
}

/** The id of an entry in one of the store's lists, which the user can add to. `under` names its parent's field. */
export function named(source: NamedSource, options?: FieldOptions & { under?: string }): Field {
  return { kind: 'named', source, ...options };
}

/** A form input of your own. It binds itself to `name`. */
export function custom(Input: ComponentType<CustomInputProps>, options?: FieldOptions): Field {
  return { kind: 'custom', Input, ...options };
}

/** A filter's search box. */
export const search = (options?: FieldOptions): Field => ({ kind: 'search', ...options });

/** A filter's two dates, sent as `name[startDate]` and `name[endDate]`. */
export const dateRange = (period: Period = 'allTime'): Field => ({ kind: 'dateRange', period });
