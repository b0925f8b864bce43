import { useLocation, useNavigate } from 'react-router-dom';
import { useAccess } from '../../providers/access';
import { useRefuseScans } from '../../ui/keyboard/UnusedScans';
import { useScans } from '../../ui/keyboard/waitingScans';
import { useInShownStore } from '../../ui/shownStore';
import type { DocumentValues, SavedDocument } from '../types';
import type { DocumentEditor } from './useDocumentEditor';

interface Previous {
  code: string;
  path: string;
}

/** A scan on a finished document is the first item of the next one, in the same store. */
export function useNextDocument<Doc extends SavedDocument, Values extends DocumentValues>(
  state: DocumentEditor<Doc, Values>,
): void {
  const { type, document, readOnly } = state;
  const access = useAccess();
  const navigate = useNavigate();
  const inShownStore = useInShownStore();
  const refuse = useRefuseScans();

  useScans(() => {
    if (!document || !access.can(`${type.area}-create`) || type.isFixed?.(document, access)) return refuse();
    const previous: Previous = { code: document.code, path: `${type.editorPath}/${document.id}` };
    void navigate(inShownStore(type.editorPath), { state: { previous } });
  }, readOnly);
}

/** The document that a scan has just led away from, which may still have to be printed. */
export function usePreviousDocument(): Previous | undefined {
  return (useLocation().state as { previous?: Previous } | null)?.previous;
}
