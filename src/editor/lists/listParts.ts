import type { ComponentType } from 'react';
import type { DocumentScreens } from '../../kinds';
import { choice, dateRange, day, instant, note, search } from '../../schema/fields';
import { DOCUMENT_STATUS_CHOICES } from '../../ui/choices';
import { rowPrinter } from '../printing/rowPrinter';
import { listedDay } from './listedDay';
import type { DocumentType, SavedDocument } from '../types';

export const DOCUMENT_FIELDS = {
  date: day({ hint: 'documents.date_hint' }),
  // Once the document is approved, its page has a panel for it.
  due_date: day({
    feature: 'due_dates',
    hint: 'dues.date_hint',
    shownWhen: ({ approved_at }) => !approved_at,
  }),
  note: note(),
  approved_at: instant(),
  status: choice(DOCUMENT_STATUS_CHOICES),
};

export const DOCUMENT_FILTERS = {
  name: search({ label: 'fields.keyword' }),
  date: dateRange(),
  status: DOCUMENT_FIELDS.status,
};

export const DATE_COLUMN = { field: 'date', render: listedDay } as const;

/** Only a draft can be deleted. */
export function isDraft({ status }: Pick<SavedDocument, 'status'>): boolean {
  return status === 'draft';
}

/** What the list of every kind with lines has: its addresses, its editor, a print button, and drafts to delete. */
export function documentList<const Editor extends { Page: ComponentType }>(
  { listPath, editorPath, papers }: DocumentScreens & Pick<DocumentType, 'papers'>,
  editor: Editor,
) {
  return {
    path: listPath,
    editor: { path: `${editorPath}/:id?`, ...editor },
    RowActions: rowPrinter(papers[0]),
    isRowSelectable: isDraft,
  };
}
