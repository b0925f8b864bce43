import { useWatch } from 'react-hook-form';
import { useFilteredStore, usePageStore, useStoreOf } from '../../ui/shownStore';
import type { DocumentValues, SavedDocument } from '../types';
import type { DocumentEditor } from './useDocumentEditor';

/** Makes the header name the document's store. Of two stores, it names the one that the user is looking from. */
export function useDocumentStore<Doc extends SavedDocument, Values extends DocumentValues>(
  state: DocumentEditor<Doc, Values>,
): void {
  const { type, document, form } = state;
  const storeId = useWatch({ control: form.control, name: 'store_id' }) as number | null;
  const [own, other] = [useStoreOf(storeId), useStoreOf(document && type.otherStoreOf?.(document))];
  const listed = useFilteredStore();
  const shown = other && (!own || other === listed) ? other.id : storeId;
  usePageStore(shown ?? undefined, document ? type.listPath : type.editorPath);
}
