import { z } from 'zod';
import { DOCUMENT_KINDS, DOCUMENT_STATUSES } from '../../../../domain/documents';
import type { Context } from '../../../http/context';
import { out } from '../../../http/replies';
import type { TypedNumber } from './numbers';

const OTHER_TYPES = ['invoice', 'trip', 'shift', 'warranty_ticket', 'agent', 'supplier', 'product'] as const;

export const SearchHit = z
  .object({
    type: z.enum([...DOCUMENT_KINDS, ...OTHER_TYPES]),
    id: out.id,
    store_id: out.id,
    name: out.text.meta({ description: "A document's number, or a record's name" }),
    details: z
      .array(out.maybeText)
      .transform((texts) => texts.filter((text): text is string => Boolean(text)))
      .pipe(z.array(out.text))
      .meta({ description: 'What tells it from its namesakes' }),
    date: out.day.optional(),
    total: out.money.nullable().optional(),
    status: z.enum(DOCUMENT_STATUSES).optional(),
  })
  .meta({ id: 'SearchHit' });

export interface Asked {
  keyword: string;
  /** Where the keyword is a number. */
  typed: TypedNumber | undefined;
  store_id?: number;
}

/** Gives nothing of a kind that the caller may not open. */
export type Finder = (context: Context, asked: Asked) => Promise<z.input<typeof SearchHit>[]>;

/** Of each kind but documents. */
export const MOST_HITS = 5;
