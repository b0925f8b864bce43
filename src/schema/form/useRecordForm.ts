import { use } from 'react';
import { EditContext, useRecordContext, useResourceDefinition } from 'react-admin';
import { useAccess } from '../../providers/access';
import { useListedStore } from '../../ui/shownStore';
import { isForm } from '../editors';
import { textsOf, useListText } from '../texts';
import type { FormOptions, List, Resource, Row } from '../types';
import { useSave } from './RecordBase';
import { useRecordEditor, type RecordEditor } from './useRecordEditor';
import { fieldsNamed, type NamedField, type Values } from './values';

export interface RecordFormProps {
  resource: Resource;
  /** The list that the form belongs to. */
  list: Pick<List, 'name' | 'texts' | 'storeFilter' | 'fields'>;
  form: FormOptions;
  /** The store of a new record, where the user is not to choose it. */
  storeId?: number;
  /** What some fields of a new record start with. */
  preset?: Values;
}

interface RecordForm extends RecordEditor {
  title: string;
  readOnly: boolean;
}

/** A resource's declaration by its name, for screens that cannot import it. */
export function useDeclaration(name: string): Resource {
  return useResourceDefinition({ resource: name }).options?.declaration as Resource;
}

interface DeclaredEditor {
  sections: NamedField[][];
  /** Those of the sections, and those that the screen draws. */
  fields: NamedField[];
  lines?: string;
}

/** The fields that a plugged-in editor is to show and send, as the list at `listPath` declares them. */
export function useDeclaredEditor(resource: string, listPath: string): DeclaredEditor {
  const access = useAccess();
  const list = useDeclaration(resource).lists.find(({ path }) => path === listPath);
  if (!list?.create || isForm(list.create)) throw new Error(`${resource} plugs in no editor at ${listPath}`);
  const { drawn = [], lines } = list.create;
  const sections = (list.create.sections ?? []).map(({ fields }) => fieldsNamed(list, fields, access));
  return { sections, lines, fields: [...fieldsNamed(list, drawn, access), ...sections.flat()] };
}

/** The form of the record in the surrounding `RecordBase`. */
export function useRecordForm(props: RecordFormProps, onSaved: (record: Row) => void): RecordForm {
  const { resource, list, form, storeId, preset } = props;
  const access = useAccess();
  const record = useRecordContext<Row & { name?: string; store_id?: number }>();
  const editing = use(EditContext);
  const save = useSave();
  const listText = useListText(list);
  const listedStore = useListedStore();
  const store = list.storeFilter !== false && { store_id: record?.store_id ?? storeId ?? listedStore };

  const editor = useRecordEditor({
    fields: fieldsNamed(
      list,
      form.sections.flatMap(({ fields }) => fields),
      access,
    ),
    record,
    onSaved,
    preset: { ...preset, ...store },
    draft: `${textsOf(list)}.${record?.id ?? 'new'}`,
    toastsRefusal: form.toastsRefusal,
    reload: async () => (await editing?.refetch())?.data,
    write: (changes, { store_id }, idempotencyKey) =>
      save(record ? changes : { ...(store && { store_id }), ...changes, ...form.fixed }, idempotencyKey),
  });

  return {
    ...editor,
    title: record ? (record.name ?? listText('edit')) : listText('create'),
    readOnly:
      record?.is_editable === false || !access.can(`${resource.area}-${record ? 'update' : 'create'}`),
  };
}
