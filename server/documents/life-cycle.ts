import { distinct } from '../../domain/collections';
import { dayOf, today } from '../../domain/dates';
import { type DocumentKind, KINDS } from '../../domain/documents';
import type { Area } from '../../domain/permissions';
import type { Slots } from '../db/compiled-once';
import { now } from '../db/instants';
import { sentOr } from '../db/names';
import { demandSave } from '../http/access';
import { recordChange } from '../http/audit';
import type { Context } from '../http/context';
import { defineEntity, type Entity, type EntitySpec } from '../http/entity';
import { defineEvent } from '../http/modules';
import { chosenStore, compiledInScope, lockStore, lockStoresOf, type StoreRules } from '../http/scope';
import { stockMover } from '../ledgers/counted-moves';
import type { Posting } from '../ledgers/posting';
import { type MoveStock, oppositeMoves } from '../ledgers/stock';
import { conflict, found, refuseAny } from '../messages/refusals';
import { LEDGERS } from '../books';
import { inactiveOn, inactiveProblem, refuseInactive } from './active';
import { cancellationDate, checkCancellationDate, checkDate } from './dates';
import { checkKinds, insertAndShowLines, loadLines, replaceLines, type StoredLine } from './line-storage';
import type { Line } from './lines';
import type { Approval, Cancellation, DraftInput } from './schema';
import {
  approvalFields,
  type Document,
  type DocumentFields,
  insertDocument,
  updateDocument,
} from './storage';
import { changeOfState, type FurtherFacts } from './trail';
import { selectDocuments } from './view';

// draft → approved → cancelled, for every kind of document. A kind supplies only what is its own.

export interface Locked {
  document: Document;
  /** The document's own store, then any other that it touches. */
  stores: [StoreRules, ...StoreRules[]];
}

export interface DocumentType<View extends Document = Document> {
  /** Those that share a path, and so their permissions. */
  kinds: readonly [DocumentKind, ...DocumentKind[]];
  records: Entity<View>;
  /** The request's field that lists the lines. */
  linesField: string;
  /** Whether this is a new sale or purchase, which takes only active products and parties. */
  isNewTrade?(kind: DocumentKind): boolean;
  /** In place of `records.load`, for a kind that is busy enough to spare reading back lines that are at hand. */
  loadWith?(context: Context, id: number, lines: StoredLine[]): Promise<View>;
  /** For a document that touches more than its own store. */
  lock?(context: Context, id: number): Promise<Locked>;
  /** Refuses a cancellation that this kind forbids, and cancels what depends on the document. */
  beforeCancel?(context: Context, document: Document, cancelled: DocumentFields): Promise<void>;
  /** Where the opposite of each stock entry in its own store is not enough. */
  reverseStock?(context: Context, document: Document, moveStock: MoveStock, posting: Posting): Promise<void>;
}

export function areaOf({ kinds }: Pick<DocumentType, 'kinds'>): Area {
  return KINDS[kinds[0]].area;
}

/** How a kind's documents are read, and what the audit trail holds of them. */
export function documentRecords<View extends Document>(
  kind: DocumentKind,
  spec: Pick<EntitySpec<View>, 'load' | 'facts'>,
): Entity<View> {
  return defineEntity({ ...spec, name: KINDS[kind].entity, label: (view) => view.code });
}

/** A document of any kind is being cancelled. It comes as it will then be. */
export const documentCancelling = defineEvent<Document, Context>();

const selectBare = compiledInScope(
  (context, { kinds, id }: Slots<{ kinds: readonly DocumentKind[]; id: number }>) =>
    selectDocuments(context, kinds).clearSelect().selectAll('d').where('d.id', '=', id),
);

async function lockDocument<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  id: number,
): Promise<Locked> {
  if (type.lock) return type.lock(context, id);
  const [store] = await lockStoresOf(context, 'documents', [id]);
  const [document] = await selectBare(context, { kinds: type.kinds, id });
  return { document: found(document), stores: [found(store)] };
}

export function checkIsDraft(document: Document, version?: number): void {
  if (document.status !== 'draft')
    throw conflict(document.status === 'approved' ? 'already_approved' : 'already_cancelled', {
      code: document.code,
    });
  if (version !== undefined && version !== document.version)
    throw conflict('stale_version', { code: document.code });
}

export interface Composition extends DocumentFields {
  kind: DocumentKind;
  /** Left out, the saved lines stay. */
  lines?: readonly Line[];
}

function loadSaved<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  id: number,
  lines?: StoredLine[],
): Promise<View> {
  return lines && type.loadWith ? type.loadWith(context, id, lines) : type.records.load(context, id);
}

export async function insertDraft<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  store_id: number,
  { lines = [], ...fields }: Composition,
): Promise<View> {
  const document = await insertDocument(context, { ...fields, store_id });
  const stored = await insertAndShowLines(context.db, document, lines);
  const view = await loadSaved(context, type, document.id, stored);
  await type.records.savedAll(context, [{ after: view }]);
  return view;
}

/** Creates a draft, or with `id` changes one. `compose` runs under the store's lock. */
export async function saveDraft<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  { id, version, store_id, date, note }: DraftInput,
  compose: (store: StoreRules, current?: Document) => Promise<Composition>,
): Promise<View> {
  demandSave(context.actor, areaOf(type), id);
  if (id === undefined) {
    const store = await lockStore(context, store_id);
    if (date) checkDate([store], date);
    const composition = await compose(store);
    const view = await insertDraft(context, type, store.id, { date, note, ...composition });
    if (type.isNewTrade?.(composition.kind)) await refuseInactive(context.db, view.id, type.linesField);
    return view;
  }

  const { document, stores } = await lockDocument(context, type, id);
  checkIsDraft(document, version);
  if (date) checkDate(stores, date);
  const before = await type.records.load(context, id);
  // What the draft already held may stay until approval, so that no other edit is lost.
  const held = type.isNewTrade?.(document.kind) && (await inactiveOn(context.db, id));
  const { lines, ...fields } = await compose(stores[0], document);
  await updateDocument(context, document, {
    date,
    note,
    ...fields,
    total_before_vat_change: null,
    listed_on: sentOr(date, document.date) ?? dayOf(document.created_at),
  });
  if (lines) await replaceLines(context.db, document, lines);
  if (held) await refuseInactive(context.db, id, type.linesField, held);
  return type.records.changed(context, before);
}

export interface Approving extends Locked {
  lines: StoredLine[];
  posting: Posting;
  moveStock: MoveStock;
}

interface Posted extends FurtherFacts {
  /** What approval settles besides the status. */
  fields?: DocumentFields;
  /** As they were posted, for `loadWith`. */
  lines?: StoredLine[];
}

export async function approveDocument<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  { id, version, already_counted }: Approval & { id: number },
  post: (approving: Approving) => Promise<Posted | void>,
): Promise<View> {
  const { document, stores } = await lockDocument(context, type, id);
  checkIsDraft(document, version);
  const date = document.date ?? today();
  checkDate(stores, date);
  const [lines, inactive] = await Promise.all([
    loadLines(context.db, id),
    type.isNewTrade?.(document.kind) ? inactiveOn(context.db, id) : [],
  ]);
  checkKinds(lines, type.linesField);
  refuseAny(inactive.map((one) => inactiveProblem(one, type.linesField)));

  const posting: Posting = { store_id: document.store_id, document_id: id, date, is_reversal: 0 };
  // Of today's documents, only a draft that is older than a count may have come before it unsaid.
  const instant = date < today() || already_counted ? '' : document.created_at;
  const moveStock = stockMover(context.db, posting, { already_counted, perhapsFrom: { date, instant } });
  const posted = (await post({ document, stores, lines, posting, moveStock })) ?? {};
  await updateDocument(context, document, {
    ...posted.fields,
    total_before_vat_change: null,
    ...approvalFields(context, date),
  });
  const view = await loadSaved(context, type, id, posted.lines);
  await recordChange(context, changeOfState(type.records, 'approved', [document, view], posted));
  return view;
}

export async function cancelDocument<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  id: number,
  { reason, date: sentDate, already_counted }: Cancellation,
): Promise<View> {
  const { document, stores } = await lockDocument(context, type, id);
  if (document.status !== 'approved')
    throw conflict(document.status === 'draft' ? 'draft_is_deleted' : 'already_cancelled', {
      code: document.code,
    });
  const date = cancellationDate(document, sentDate);
  const cancelled = {
    status: 'cancelled',
    cancel_date: date,
    cancel_reason: reason,
    cancelled_by: context.actor.id,
    cancelled_at: now(),
  } as const;
  await documentCancelling.tell(context, { ...document, ...cancelled });
  await type.beforeCancel?.(context, document, cancelled);
  checkCancellationDate(stores, document, date);

  const { db } = context;
  const posting: Posting = { store_id: document.store_id, document_id: id, date, is_reversal: 1 };
  // If the goods never really moved, a count since then has already made up for the mistake.
  const perhapsFrom = { date: document.listed_on, instant: document.approved_at ?? '' };
  const moveStock = stockMover(db, posting, { already_counted, perhapsFrom });
  if (type.reverseStock) await type.reverseStock(context, document, moveStock, posting);
  else await moveStock(await oppositeMoves(db, posting));
  for (const ledger of Object.values(LEDGERS)) await ledger.reverse?.(db, posting);
  await updateDocument(context, document, cancelled);
  const view = await type.records.load(context, id);
  await recordChange(context, changeOfState(type.records, 'cancelled', [document, view]));
  return view;
}

/** All or none. */
export async function deleteDrafts<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  ids: readonly number[],
): Promise<void> {
  await lockStoresOf(context, 'documents', ids);
  for (const id of distinct(ids)) {
    const view = await type.records.load(context, id);
    // The receiver of a transfer sees its draft, which is the sender's to delete.
    chosenStore(context.actor, view.store_id);
    if (view.status !== 'draft') throw conflict('only_drafts_are_deleted', { code: view.code });
    await type.records.deleted(context, view);
  }
  await context.db.deleteFrom('documents').where('id', 'in', ids).execute();
}
