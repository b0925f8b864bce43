import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { UseFormReturn } from 'react-hook-form';
import { useSearchParams } from 'react-router-dom';
import { useAccess } from '../../providers/access';
import { ApiError, hasStatus } from '../../providers/apiError';
import { refreshData } from '../../providers/queryClient';
import { useToast } from '../../providers/useApi';
import { useDeclaredEditor } from '../../schema/form/useRecordForm';
import { initialValues, valuesToSend, type NamedField } from '../../schema/form/values';
import { useEditor, type Editor } from '../../ui/form/useEditor';
import { whenDoubtsSettle } from '../../ui/keyboard/doubtfulScans';
import { holdScans, useScanHold } from '../../ui/keyboard/waitingScans';
import { useListedStore } from '../../ui/shownStore';
import { removeFromCart } from '../products/carts';
import type { OpenDocument } from './DocumentPage';
import { splitRefusal } from '../lines/refusals';
import { useLines, type Lines } from '../lines/useLines';
import { useSaveOnce } from './useSaveOnce';
import type { DocumentType, DocumentValues, LineOf, Reply, SavedDocument } from '../types';

export interface DocumentEditor<
  Doc extends SavedDocument,
  Values extends DocumentValues,
> extends OpenDocument<Doc> {
  type: DocumentType<Doc, Values>;
  /** The declared fields. */
  sections: NamedField[][];
  editor: Editor<Values>;
  /** The editor's form, as far as every document has it. */
  form: UseFormReturn<DocumentValues>;
  lines: Lines<LineOf<Values>>;
  readOnly: boolean;
  /** From the start of a save until the saved edition is on screen. */
  isBusy: boolean;
  save: () => void;
  /** Saves what has changed, and then opens the approval dialog. */
  startApproval: () => void;
  /** Saves what has changed, and gives the document as saved, or nothing if it was refused. */
  ensureSaved: () => Promise<Doc | undefined>;
  /** Puts a refusal's messages on their lines, and reloads after a conflict. Gives what is left to show. */
  explain: (error: unknown) => unknown;
  /** Shows under the date field why an approval refused the date. */
  refuseDate: (message: string) => void;
}

/**
 * The state of one document on screen. `start` has its lines, and what a new one is given.
 * `draft` names its unsaved copy, where the document's id does not.
 */
export function useDocumentEditor<Doc extends SavedDocument, Values extends DocumentValues>(
  type: DocumentType<Doc, Values>,
  open: OpenDocument<Doc>,
  start?: Partial<Values>,
  draft = 'new',
): DocumentEditor<Doc, Values> {
  const { document, show } = open;
  const access = useAccess();
  const { can } = access;
  const translate = useTranslate();
  const toast = useToast();
  const [isSuperseded, setSuperseded] = useState(false);
  const readOnly = document
    ? document.status !== 'draft' || !can(`${type.area}-update`) || Boolean(type.isFixed?.(document, access))
    : !can(`${type.area}-create`);
  const { sections, fields, lines: linesField } = useDeclaredEditor(type.resource, type.listPath);
  const listedStore = useListedStore();
  const heading = {
    id: document?.id,
    version: document?.version,
    store_id: document?.store_id ?? listedStore,
  };
  const defaultValues = { ...initialValues(fields, document), ...heading, lines: [], ...start } as Values;
  // A cart's items must not join an unsaved document that was started by hand.
  const [search] = useSearchParams();
  const newDraft = search.has('cart') ? `cart.${defaultValues.store_id}` : draft;
  const editor = useEditor<Values>({
    defaultValues,
    draft: readOnly ? undefined : `${type.resource}.${document?.id ?? newDraft}`,
    quiet: true,
  });
  const form = editor.form as unknown as UseFormReturn<DocumentValues>;
  const lines = useLines<LineOf<Values>>(form, (line) => type.checkLine(line, editor.form.getValues()));

  function explain(error: unknown): unknown {
    if (hasStatus(error, 409)) toast.failure(error);
    // What was refused may rest on a stock, a debt or a version that the screen has not seen yet.
    if (hasStatus(error, 409, 422)) refreshData();
    const { byLine, others } = splitRefusal(error, { ...type, linesField });
    if (byLine.size === 0) return error;
    lines.refuse(byLine, type.sentLines?.(lines.latest()));
    return new ApiError(422, { message: translate('lines.see_marked'), errors: others });
  }

  const refuseDate = (message: string): void => form.setError('date', { message });

  function currentBody(): object {
    const values = editor.form.getValues();
    const { id, version, store_id } = values;
    return { id, version, store_id, ...valuesToSend(fields, values), ...type.bodyOf(values) };
  }
  const write = useSaveOnce<Doc>(type.resource, currentBody, form);

  async function submit(
    send: () => Promise<Reply<Doc>>,
    onSaved: (reply: Reply<Doc>) => void,
  ): Promise<void> {
    // From this very moment: a line added once the request is made up would be lost with this edition.
    const release = holdScans();
    await whenDoubtsSettle();
    await lines.whenIdle();
    await editor
      .submit(
        () => send().catch((error: unknown) => Promise.reject(explain(error))),
        (reply) => {
          const taken = form.getValues('from_cart');
          if (taken) removeFromCart(taken.type, taken.entries);
          editor.reset(editor.form.getValues());
          setSuperseded(reply.data.version !== document?.version);
          onSaved(reply);
        },
      )()
      .finally(release);
  }

  function save(): void {
    void submit(write, ({ data }) => {
      toast.success({ message: translate('documents.saved', { code: data.code }) });
      show(data);
    });
  }

  function startApproval(): void {
    void submit(
      async () => (document && !editor.unsaved.isDirty() ? { data: document } : write()),
      ({ data }) => show(data, true),
    );
  }

  async function ensureSaved(): Promise<Doc | undefined> {
    await lines.whenIdle();
    if (document && (readOnly || !editor.unsaved.isDirty())) return document;
    let saved: Doc | undefined;
    await submit(write, ({ data }) => show((saved = data)));
    return saved;
  }

  const isBusy = editor.isSaving || isSuperseded;
  useScanHold(isBusy || open.isApproving);
  return {
    ...open,
    isBusy,
    type,
    sections,
    editor,
    form,
    lines,
    readOnly,
    save,
    startApproval,
    ensureSaved,
    explain,
    refuseDate,
  };
}
