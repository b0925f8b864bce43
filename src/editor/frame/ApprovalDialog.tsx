import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { useAccess } from '../../providers/access';
import { ApiError } from '../../providers/apiError';
import type { BodyOf } from '../../providers/apiTypes';
import { dataProvider } from '../../providers/dataProvider';
import { useToast } from '../../providers/useApi';
import { FormDialog } from '../../ui/form/FormDialog';
import { useAskFirst } from '../../ui/form/useAskFirst';
import type { Editor } from '../../ui/form/useEditor';
import { bookedTransfer, type Transfer } from './bookedTransfer';
import { useCountedQuestion, type Counted } from './useCountedQuestion';
import type { DocumentType, Reply, SavedDocument } from '../types';

export interface Approving<Doc> {
  type: Pick<DocumentType, 'actionsPath'>;
  document: Doc;
  show: (document: Doc) => void;
  explain: (error: unknown) => unknown;
  refuseDate: (message: string) => void;
}

interface ApprovalDialogProps<Doc, Terms extends FieldValues> extends Approving<Doc> {
  /** Holds the approval's own terms, such as a payment. Make it `quiet`. */
  editor: Editor<Terms>;
  /** What the request says beside the version. */
  body?: Omit<
    BodyOf<'/orders/approve/{id}'> & BodyOf<'/transfers/approve/{id}'> & BodyOf<'/receipt/approve/{id}'>,
    'version'
  >;
  /** Whose transfer the payment would be, to ask whether the bank's line has booked it already. */
  payer?: Pick<Transfer, 'type' | 'store_id' | 'agency_id' | 'supplier_id'>;
  onRefused?: (error: unknown) => void;
  /** Said after the approval, such as the change to give. */
  remarks?: (approved: Doc) => string[];
  /** The dialog has inputs for the lines, so their refusals stay in it. */
  showsLines?: boolean;
  /** Takes a refusal of some lines and says true, if the dialog can offer a way out and stays open. */
  onLinesRefused?: (error: ApiError) => boolean;
  children: ReactNode;
}

/** Asks for an approval's terms. A refusal of the date or of some lines closes it, and is shown on them. */
export function ApprovalDialog<Doc extends SavedDocument, Terms extends FieldValues>(
  props: ApprovalDialogProps<Doc, Terms>,
): ReactNode {
  const { type, document, show, explain, refuseDate, editor, remarks, showsLines, children } = props;
  const { id, version, code } = document;
  const translate = useTranslate();
  const toast = useToast();
  const { send, question, withoutQuestion } = useCountedQuestion();

  function refuse(error: unknown): never {
    props.onRefused?.(error);
    const rest = explain(error);
    const date = error instanceof ApiError ? error.fields.date : undefined;
    if (date) refuseDate(date);
    const isOfLines = rest !== error && error instanceof ApiError;
    if (date || (isOfLines && !showsLines && !props.onLinesRefused?.(error))) {
      toast.failure(rest);
      show(document);
    }
    throw error;
  }

  function approve(counted: Counted, idempotencyKey: string): Promise<Reply<Doc>> {
    const call = { path: { id }, body: { version, ...props.body, ...counted }, idempotencyKey };
    return dataProvider.act(`${type.actionsPath}/approve/{id}`, call) as Promise<never>;
  }

  const submit = editor.submit(
    (_, key) => send((counted) => approve(counted, key)).catch(refuse),
    ({ data }) => {
      toast.success({
        message: [translate('documents.approved', { code }), ...(remarks?.(data) ?? [])].join(' '),
      });
      show(data);
    },
  );

  const { can, has } = useAccess();
  const { payer, body: { payment } = {} } = props;
  const isTransfer =
    payer && payment?.payment_method === 'banking' && has('bank_lines') && can('abilities-list');
  const transfer = isTransfer && {
    ...payer,
    value: Number(payment.value),
    fund_id: payment.fund_id ?? undefined,
  };
  const asking = useAskFirst(editor, submit, async () =>
    transfer ? bookedTransfer(transfer, translate) : null,
  );
  return (
    <FormDialog
      size={showsLines ? 'medium' : 'small'}
      title={translate('documents.approve_title', { code })}
      submitLabel={translate('documents.approve')}
      editor={withoutQuestion(editor)}
      onSubmit={transfer ? asking.submit : submit}
      onClose={() => show(document)}
    >
      <Stack spacing={2}>
        {question}
        {children}
      </Stack>
      {asking.question}
    </FormDialog>
  );
}
