import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useAccess } from '../../providers/access';
import { choice } from '../../schema/fields';
import { HistoryButton } from '../../schema/history/HistoryButton';
import { DeleteButton } from '../../schema/list/DeleteButton';
import { FieldValue } from '../../schema/list/FieldValue';
import { DOCUMENT_STATUS_CHOICES } from '../../ui/choices';
import { DialogButton } from '../../ui/DialogButton';
import { PageHeader } from '../../ui/PageHeader';
import { useInShownStore } from '../../ui/shownStore';
import { PrintButton } from '../printing/PrintButton';
import { CancelDialog, type CancelDialogProps } from './CancelDialog';
import { KEYS } from '../shortcuts';
import type { DocumentValues, SavedDocument } from '../types';
import type { DocumentEditor } from './useDocumentEditor';

/** More fields for the dialog that cancels, such as a refund. */
export type CancelTerms = Partial<Pick<CancelDialogProps<unknown>, 'children' | 'more' | 'effect'>>;

const STATUS = choice(DOCUMENT_STATUS_CHOICES);

export function DocumentHeader<Doc extends SavedDocument, Values extends DocumentValues>(props: {
  state: DocumentEditor<Doc, Values>;
  cancelTerms?: CancelTerms;
  children: ReactNode;
}): ReactNode {
  const { type, document, editor, show, leaveDeleted, readOnly, lines, isBusy, ensureSaved } = props.state;
  const translate = useTranslate();
  const navigate = useNavigate();
  const inShownStore = useInShownStore();
  const access = useAccess();
  const { can, isSalesStaff } = access;
  const create = translate(`resources.${type.resource}.create`);
  const print = (
    <PrintButton
      papers={type.papers}
      shortcut={KEYS.print}
      disabled={isBusy || lines.all.length === 0}
      subject={() => ensureSaved().then((saved) => saved && { id: saved.id, store_id: saved.store_id })}
    />
  );
  if (!document)
    return (
      <PageHeader title={create} back={type.listPath}>
        {print}
      </PageHeader>
    );

  const { id, code, status } = document;
  const canUndo = can(`${type.area}-delete`) && !type.isFixed?.(document, access);

  function leave(): void {
    editor.unsaved.discard();
    leaveDeleted();
  }

  return (
    <PageHeader
      title={code}
      back={type.listPath}
      badge={
        <>
          <FieldValue field={STATUS} value={status} />
          <HistoryButton entity={type.entity} id={id} />
        </>
      }
    >
      {canUndo && status === 'draft' && <DeleteButton records={[{ id, name: code }]} onDone={leave} />}
      {canUndo && status === 'approved' && !isSalesStaff && (
        <DialogButton label={translate(`resources.${type.resource}.cancel`)} color="error">
          {(onClose) => (
            <CancelDialog
              {...{ document, onClose }}
              effect={translate(`resources.${type.resource}.cancel_effect`)}
              {...props.cancelTerms}
              actionsPath={type.actionsPath}
              onCancelled={({ data }: { data: Doc }) => show(data)}
            />
          )}
        </DialogButton>
      )}
      {props.children}
      {print}
      {can(`${type.area}-create`) && (
        <Button
          variant={readOnly ? 'contained' : 'outlined'}
          startIcon={<Add />}
          autoFocus={readOnly}
          onClick={() => void navigate(inShownStore(type.editorPath))}
        >
          {create}
        </Button>
      )}
    </PageHeader>
  );
}
