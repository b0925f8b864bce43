import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { AuditedEntity } from '../../domain/audit';
import type { Feature } from '../../domain/features';
import type { Area, Permission } from '../../domain/permissions';
import type { Access, Gate } from '../providers/access';
import type { Endpoints } from '../providers/dataProvider';
import type { ChangeProps } from '../ui/charts/Change';
import type { ModalProps } from '../ui/Modal';
import type { Tone } from '../ui/StatusChip';
import type { Field, StockInput } from './fields';
import type { Audience, MenuEntry } from './pages';

/** The types that a declaration is checked against. The engine itself sees only this loose form. */
interface Shape {
  row: { id: number };
  reply: unknown;
  /** A row's fields, the reply's totals, the list's parameters and sort keys, and a form's fields. */
  column: string;
  total: string;
  filter: string;
  /** The parameters that the server counts by. */
  counted: string;
  sort: string;
  input: string;
}

/** With `is_editable: false` the server says that this user may only look at it. */
export type Row = Shape['row'] & { is_editable?: boolean; store_count?: number };

export type Column<S extends Shape = Shape> = Gate & {
  /** A locale key. */
  label?: string;
  /** Off until the user turns it on in the column chooser. */
  hidden?: boolean;
  minWidth?: number;
  maxWidth?: number;
  align?: 'right';
} &
  // It sorts by its field. `sortBy` gives another of the server's keys, or with false none.
  (
    | { field: S['column'] & S['sort']; sortBy?: undefined; render?: (row: S['row']) => ReactNode }
    | { field: S['column']; sortBy: S['sort'] | false; render?: (row: S['row']) => ReactNode }
    // A column worked out from the row may have a name of its own.
    | { name: string; sortBy?: S['sort']; render: (row: S['row']) => ReactNode }
  );

/** One of react-admin's fields, such as `<TextField source="phone" />`. It sorts only with `sortBy`. */
export type StockField = ReactElement<{ source: string; label?: string; sortBy?: string }>;

export type Total<S extends Shape = Shape> = Gate & {
  label: string;
  tone?: Tone;
  isPercent?: boolean;
  /** Sets it against the previous period, in a list that sends `compare`, and says which way is good news. */
  good?: ChangeProps['good'];
  /** Its percent of a whole, drawn as a bar. */
  share?: (reply: S['reply']) => number | null;
} & ({ field: S['total'] } | { value: (reply: S['reply']) => number | string | undefined });

export type Filters = Record<string, string | number | boolean | null | undefined>;

export interface ListOptions<S extends Shape = Shape> {
  /** The locale prefix of `name`, `empty`, `create` and `edit`; `resources.<name>` unless given. */
  texts?: string;
  /** A bare name is a field that the server sorts by. The first column names the row. */
  columns: ((S['column'] & S['sort']) | Column<S> | StockField)[];
  /** The search, the period and the first two others are in the row, and the rest behind a button. */
  filters?: { [Name in S['filter']]?: Field };
  /** The `choice` among them that shows as tabs, with counts. */
  tabs?: S['counted'];
  /** Always sent, and never shown. */
  fixed?: { [Name in S['filter']]?: Filters[string] };
  /** False for a list that does not belong to stores. */
  storeFilter?: false;
  /** While several stores of a business are shown, their rows of one item or contact are one. */
  mergesBy?: S['filter'] & ('item_id' | 'contact_id');
  totals?: Total<S>[];
  /** Where a click on a row leads, when not to its editor. */
  rowLink?: (row: S['row']) => string | undefined;
  isRowSelectable?: (row: S['row'], access: Access) => boolean;
  /** The same rows as are selectable, unless given. */
  isRowDeletable?: (row: S['row'], access: Access) => boolean;
  RowActions?: ComponentType<{ record: S['row'] }>;
  BulkActions?: ComponentType<{ records: S['row'][]; onDone: () => void }>;
  /** Who gets checkboxes for `BulkActions`: everyone, unless given. */
  canSelect?: (access: Access) => boolean;
  /** In the page header, before the main action. */
  PageActions?: ComponentType<{ filters: Filters }>;
  /** Above the table. `filters` is what the list sends, for figures that need a call of their own. */
  Summary?: ComponentType<{ filters: Filters }>;
  /** Under the totals, in their card. `trend` makes one. */
  Chart?: ComponentType<{ filters: Filters }>;
}

export interface List extends ListOptions {
  /** Labels come from `resources.<name>.fields`. */
  name: string;
  api: Pick<Endpoints, 'list' | 'export'>;
  fields?: Record<string, Field>;
}

export interface FormOptions<S extends Shape = Shape> {
  /** Makes it a page, as `/agents/detail/:id?`. Otherwise it is a dialog. */
  path?: string;
  size?: ModalProps['size'];
  /** Titles are locale keys. */
  sections: readonly {
    title?: string;
    feature?: Feature;
    fields: readonly (S['input'] | StockInput)[];
    /** Judged on the form's values as they are typed. */
    shownWhen?: (values: { [Name in S['input']]?: unknown }) => boolean;
  }[];
  /** Figures and links above a saved record's fields. */
  Summary?: ComponentType<{ record: S['row'] }>;
  /** A locale key: what the stores of a business share of the record, for a business that has several. */
  sharedNote?: string;
  /** A locale key, for each required field that is left empty. */
  requiredMessage?: string;
  /** The toast of a refused save repeats the server's messages. */
  toastsRefusal?: boolean;
  /** Sent with every new record. */
  fixed?: { [Name in S['input']]?: unknown };
  /** Takes a dialog's place once a new record is saved, to show what only that reply holds. */
  Created?: ComponentType<{ record: Row; onClose: () => void }>;
  /** Adds the History tab, from the audit trail of this entity. */
  history?: AuditedEntity;
  /** More about a saved record, beside its fields. */
  tabs?: (Gate & {
    label: string;
    Component: ComponentType<{ record: S['row'] }>;
  })[];
}

/** A screen of its own, which lays out the declared `sections` among its other parts. */
type PluggedIn<S extends Shape> = {
  sections?: readonly Pick<FormOptions<S>['sections'][number], 'fields'>[];
  /** Fields whose inputs the screen draws itself, such as the party. They are loaded and sent like the rest. */
  drawn?: readonly S['input'][];
  /** The field that the line editor fills. */
  lines?: S['input'];
} & (
  | { path: string; Page: ComponentType }
  | { Dialog: ComponentType<{ record?: Row; onClose: () => void }> }
);

export type EditorOptions<S extends Shape = Shape> = FormOptions<S> | PluggedIn<S>;

export interface ActivityTab<Saved> extends Gate {
  /** The address names it in `tab`. */
  name: string;
  /** A locale key. */
  label: string;
  permission?: Permission;
  shownFor?: (record: Saved) => boolean;
  render: (record: Saved) => ReactNode;
}

/** What a saved record's page shows besides its form and its history, which are its last tabs. */
export interface Activity<Saved> {
  /** The line under its name. What is empty is left out. */
  caption: (record: Saved) => ReactNode[];
  /** The next steps, the main one last. */
  Actions: ComponentType<{ record: Saved }>;
  Overview: ComponentType<{ record: Saved }>;
  tabs: ActivityTab<Saved>[];
}

export interface ResourceListOptions<S extends Shape = Shape> extends ListOptions<S> {
  path: string;
  audience?: Audience;
  gated?: boolean;
  feature?: Feature;
  /** Listing needs no permission of the area. */
  unrestricted?: boolean;
  /** What listing needs, in place of the area's permission. */
  permission?: Permission;
  /** Its label is the list's name, unless given. */
  menu?: Omit<MenuEntry, 'label'> & { label?: string };
  /** In place of the resource's own, in this list and its forms. */
  fields?: { [Name in S['input']]?: Field };
  /** Narrows who may add records, beyond the area's permission. */
  canCreate?: (access: Access) => boolean;
  /** Both `create` and `edit`. */
  editor?: EditorOptions<S>;
  create?: EditorOptions<S>;
  edit?: EditorOptions<S>;
  /** Gives a saved record a page that opens on its activity, with `edit` as one of its tabs. */
  activity?: {
    /** The page's own, where `edit` is a dialog. */
    path?: string;
    load: () => Promise<{ activity: Activity<S['row']> }>;
  };
}

export type ResourceList = List & Omit<ResourceListOptions, 'fields'>;

export interface Resource {
  name: string;
  area: Area;
  api: Endpoints;
  fields: Record<string, Field>;
  lists: ResourceList[];
}
