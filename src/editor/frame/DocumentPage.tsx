import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { RecordContextProvider, useGetOne, useTranslate } from 'react-admin';
import { flushSync } from 'react-dom';
import { useNavigate, useParams } from 'react-router-dom';
import { ApiError } from '../../providers/apiError';
import { queryClient, WHOLE_RECORD } from '../../providers/queryClient';
import { useToast } from '../../providers/useApi';
import { useScanReceiver } from '../../ui/keyboard/waitingScans';
import { LoadingState } from '../../ui/states';
import type { DocumentType, SavedDocument } from '../types';

/** The document in the URL, as the server last gave it. */
export interface OpenDocument<Doc> {
  /** Undefined for a new one. */
  document: Doc | undefined;
  isApproving: boolean;
  /** Shows a document that the server has just given, with its approval dialog if `toApprove`. */
  show: (document: Doc, toApprove?: boolean) => void;
  /** Returns to the list once the document is deleted. */
  leaveDeleted: () => void;
}

interface DocumentPageProps<Doc extends SavedDocument> {
  type: Pick<DocumentType<Doc>, 'resource' | 'listPath' | 'editorPath' | 'isOfKind'>;
  children: (open: OpenDocument<Doc>) => ReactNode;
}

function editionOf({ id, version, status }: SavedDocument): string {
  return `${id}.${version}.${status}`;
}

/** Loads a document, and starts its editor afresh whenever the server has another edition of it. */
export function DocumentPage<Doc extends SavedDocument>(props: DocumentPageProps<Doc>): ReactNode {
  const { type, children } = props;
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const translate = useTranslate();
  const toast = useToast();
  // A scan outlasts the edition that it was made on.
  useScanReceiver();
  const [approving, setApproving] = useState<string | null>(null);
  const [deletedId, setDeletedId] = useState<string>();
  const { data, error } = useGetOne<Doc>(
    type.resource,
    { id: id as never, meta: WHOLE_RECORD },
    { enabled: id !== '' && id !== deletedId },
  );
  const document = data && (type.isOfKind?.(data) ?? true) ? data : undefined;

  const giveUp = useEffectEvent(() => {
    toast.failure(error ?? new ApiError(404, { message: translate('errors.not_found') }));
    void navigate(type.listPath, { replace: true });
  });
  const hasFailed = (error !== null || data !== undefined) && !document;
  useEffect(() => {
    if (hasFailed) giveUp();
  }, [hasFailed]);

  function show(next: Doc, toApprove = false): void {
    queryClient.setQueryData([type.resource, 'getOne', { id: String(next.id), meta: WHOLE_RECORD }], next);
    // An approval is of one edition, so its dialog closes if someone else changes the document.
    setApproving(toApprove ? editionOf(next) : null);
    if (!id) void navigate(`${type.editorPath}/${next.id}`, { replace: true });
  }

  function leaveDeleted(): void {
    // At once, so that the reload which follows a write asks nothing about this document.
    flushSync(() => setDeletedId(id));
    void navigate(type.listPath, { replace: true });
  }

  if (id && (!document || id === deletedId)) return <LoadingState />;
  const edition = document ? editionOf(document) : 'new';
  return (
    <RecordContextProvider key={edition} value={document}>
      {children({ document, isApproving: approving === edition, show, leaveDeleted })}
    </RecordContextProvider>
  );
}
