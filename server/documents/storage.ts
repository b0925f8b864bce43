import type { Insertable, Updateable } from 'kysely';
import { type Day, today } from '../../domain/dates';
import { type DocumentKind, KINDS } from '../../domain/documents';
import { searchText } from '../../domain/text';
import { compiledOnce, only, sentAhead, type Slots } from '../db/compiled-once';
import { nextCode } from '../db/counters';
import { now } from '../db/instants';
import type { Row, Tables } from '../db/types';
import type { Context } from '../http/context';
import type { Posting } from '../ledgers/posting';
import { NAMES_MARK } from './names';

export type Document = Row<'documents'>;
export type DocumentFields = Updateable<Tables['documents']>;

type NewDocument = Partial<Insertable<Tables['documents']>> & { store_id: number; kind: DocumentKind };

/** The fields of an approval also fix the names on the document. */
function marked<Fields extends Slots<DocumentFields>>(fields: Fields): Fields {
  return fields.approved_at === undefined ? fields : { ...fields, ...NAMES_MARK };
}

const insertRow = compiledOnce((db, row: Slots<Insertable<Tables['documents']>>) =>
  db.insertInto('documents').values(marked(row)).returning(['id', 'store_id', 'code']),
);

const updateRow = sentAhead((db, { id, fields }: Slots<{ id: number; fields: DocumentFields }>) =>
  db.updateTable('documents').set(marked(fields)).where('id', '=', id),
);

/** Gives a draft its code. `foundBy` is text, besides the code and the party, that a keyword should match. */
export async function insertDocument(
  { db, actor }: Context,
  fields: NewDocument,
  ...foundBy: (string | null | undefined)[]
): Promise<Pick<Document, 'id' | 'store_id' | 'code'>> {
  const code = await nextCode(db, fields.store_id, KINDS[fields.kind].prefix);
  return only(
    await insertRow(db, {
      status: 'draft',
      listed_on: fields.date ?? today(),
      created_by: actor.id,
      created_at: now(),
      ...fields,
      code,
      search_text: searchText(code, fields.external_id, ...foundBy),
    }),
  );
}

export function approvalFields({ actor }: Context, date: Day) {
  return { status: 'approved', date, listed_on: date, approved_by: actor.id, approved_at: now() } as const;
}

/** For what is approved as it is created: a voucher, a debt adjustment, a counter sale, a sale's stock-out note. */
export async function insertApproved(
  context: Context,
  fields: NewDocument & { date: Day; approved_at?: string },
  ...foundBy: (string | null | undefined)[]
): Promise<{ posting: Posting; code: string }> {
  const { date, approved_at = now() } = fields;
  const { id, code } = await insertDocument(
    context,
    { ...fields, ...approvalFields(context, date), created_at: approved_at, approved_at },
    ...foundBy,
  );
  return { code, posting: { store_id: fields.store_id, document_id: id, date, is_reversal: 0 } };
}

/** Every change raises the version. */
export async function updateDocument(
  { db }: Pick<Context, 'db'>,
  document: Pick<Document, 'id' | 'version'>,
  fields: DocumentFields,
): Promise<void> {
  await updateRow(db, { id: document.id, fields: { ...fields, version: document.version + 1 } });
}
