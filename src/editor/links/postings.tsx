import type { ReactNode } from 'react';
import { ADJUSTMENT_KINDS } from '../../../domain/documents';
import { choicesOf } from '../../ui/choices';
import type { Choice } from '../../ui/inputs/types';
import { PostingKind } from './PostingKind';
import { DOCUMENT_SCREENS, documentPath } from '../../kinds';

export const ADJUSTMENT_CHOICES = choicesOf('adjustments.kinds', ADJUSTMENT_KINDS, {
  price: 'info',
  write_off: 'error',
  opening: 'secondary',
});

/** What moves a debt or a fund. An adjustment goes by its own kind. */
const KINDS: Choice[] = [
  ...Object.entries(DOCUMENT_SCREENS).map(([value, { posting }]) => ({
    value,
    label: `fields.${value}`,
    ...posting,
  })),
  ...ADJUSTMENT_CHOICES,
  { value: 'container_loss', label: 'fields.container_loss', tone: 'warning' },
];

export function postingKind(kind: string, isReversal: boolean): ReactNode {
  return <PostingKind kinds={KINDS} kind={kind} isReversal={isReversal} />;
}

interface Posting {
  document_id: number;
  document_kind: string;
  is_reversal: boolean;
}

export const POSTING_CODE = { field: 'code', label: 'resources.statement.fields.code' } as const;

export const POSTING_KIND = {
  field: 'document_kind',
  sortBy: false,
  label: 'fields.document_kind',
  render: (row: Posting) => postingKind(row.document_kind, row.is_reversal),
} as const;

export function postingPath(row: Posting): string | undefined {
  return documentPath(row.document_kind, row.document_id);
}
