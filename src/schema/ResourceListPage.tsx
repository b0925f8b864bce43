import Add from '@mui/icons-material/Add';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { Suspense, useState, type ReactNode } from 'react';
import { useCanAccess, useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useAccess } from '../providers/access';
import { IconAction } from '../ui/IconAction';
import { useInShownStore, usePageStore } from '../ui/shownStore';
import { useUrlState } from '../ui/useUrlState';
import { RecordDialog } from './form/RecordDialog';
import { DeleteWithEffects } from './DeleteWithEffects';
import { editorPath, isForm, openingPath } from './editors';
import { DeleteButton } from './list/DeleteButton';
import { ListPage } from './ListPage';
import { NEW_RECORD } from './pages';
import { useListText } from './texts';
import type { EditorOptions, Resource, ResourceList, Row } from './types';

interface Opened {
  editor: EditorOptions;
  record?: Row;
}

interface ResourceListPageProps {
  resource: Resource;
  list: ResourceList;
  /** The dialog that the address asks for. Closing it leads to the list's own address. */
  opened?: Opened;
}

/** A list with what its resource adds: creating, opening and deleting records. */
export function ResourceListPage({ resource, list, opened }: ResourceListPageProps): ReactNode {
  const { create, edit, rowLink = (record) => openingPath(list, record.id) } = list;
  const translate = useTranslate();
  const listText = useListText(list);
  const access = useAccess();
  const navigate = useNavigate();
  const inShownStore = useInShownStore();
  usePageStore(list.storeFilter === false ? 'all' : undefined);
  const { canAccess: canCreate } = useCanAccess({ action: 'create' });
  const { canAccess: canEdit } = useCanAccess({ action: 'edit' });
  const { canAccess: canDelete } = useCanAccess({ action: 'delete' });
  const mayCreate = canCreate && (list.canCreate?.(access) ?? true);
  const [params, changeUrl] = useUrlState();
  const [pressed, setDialog] = useState(opened);
  const asked: Opened | undefined = params.has(NEW_RECORD) && create ? { editor: create } : pressed;
  const dialog = asked?.record || mayCreate ? asked : undefined;

  function close(): void {
    if (opened) void navigate(list.path, { replace: true });
    else if (asked === pressed) setDialog(undefined);
    else changeUrl({ [NEW_RECORD]: null });
  }

  function open(editor: EditorOptions, record?: Row): void {
    const path = editorPath(editor, record?.id);
    if (path) void navigate(record ? path : inShownStore(path));
    else setDialog({ editor, record });
  }

  const opening = (editor: EditorOptions, record?: Row): Pick<ButtonProps, 'aria-haspopup' | 'onClick'> => ({
    'aria-haspopup': editorPath(editor, record?.id) ? undefined : 'dialog',
    onClick: () => open(editor, record),
  });

  const isDeletable = (record: Row): boolean =>
    (list.isRowDeletable ?? list.isRowSelectable)?.(record, access) ?? true;
  const rowDelete = (record: Row, onDone: () => void): ReactNode =>
    resource.api.deletion ? (
      <DeleteWithEffects {...{ resource, record, onDone }} path={resource.api.deletion} />
    ) : (
      <DeleteButton records={[record]} onDone={onDone} compact />
    );
  const rowActions = (record: Row, onRemoved: () => void): ReactNode =>
    record.is_editable !== false && (
      <>
        {canEdit && isForm(edit) && (
          <IconAction label={translate('actions.edit')} {...opening(edit, record)}>
            <EditOutlined />
          </IconAction>
        )}
        {canDelete &&
          (resource.api.remove ?? resource.api.destroy) &&
          isDeletable(record) &&
          rowDelete(record, onRemoved)}
      </>
    );
  const bulkDelete = (records: Row[], onDone: () => void): ReactNode =>
    records.some(isDeletable) && <DeleteButton records={records.filter(isDeletable)} onDone={onDone} />;

  return (
    <>
      <ListPage
        list={{ ...list, rowLink }}
        onOpen={edit && !('path' in edit) ? (record) => open(edit, record) : undefined}
        rowActions={rowActions}
        bulkActions={canDelete && resource.api.destroy ? bulkDelete : undefined}
        action={
          mayCreate &&
          create && (
            <Button variant="contained" startIcon={<Add />} {...opening(create)}>
              {listText('create')}
            </Button>
          )
        }
      />
      <Suspense>
        {dialog && 'Dialog' in dialog.editor && (
          <dialog.editor.Dialog record={dialog.record} onClose={close} />
        )}
        {dialog && isForm(dialog.editor) && (
          <RecordDialog {...{ resource, list }} form={dialog.editor} id={dialog.record?.id} onClose={close} />
        )}
      </Suspense>
    </>
  );
}
