import type { Day } from '../../domain/dates';
import type { CartType, PrintedDocument } from '../../domain/printing';
import type { Access } from '../providers/access';
import type { ApiPath, Schemas } from '../providers/apiTypes';
import type { RecordHistoryProps } from '../schema/history/RecordHistory';
import type { DocumentScreens } from '../kinds';
import type { Line, LineProblems } from './lineTypes';

/** What the server says of every document. */
export type SavedDocument = Pick<
  Schemas['Order'],
  | 'id'
  | 'store_id'
  | 'code'
  | 'status'
  | 'version'
  | 'date'
  | 'note'
  | 'created_at'
  | 'created_by_name'
  | 'approved_at'
  | 'cancel_date'
  | 'cancel_reason'
> &
  Partial<Pick<Schemas['Order'], 'total' | 'total_before_vat_change'>>;

export interface CartEntry {
  /** The product's. */
  id: number;
  qty: number;
  inventory_of_product: { store_id: number; name: string; code: string; unit: string };
}

export type PaperKind = Exclude<PrintedDocument, 'label'>;

export interface DocumentValues<L extends Line = Line> {
  id?: number;
  version?: number;
  store_id: number;
  lines: L[];
  /** One of the declared fields. */
  date?: Day | null;
  /** A save that may or may not have been made. */
  unanswered?: { body: object; key: string } | null;
  /** What a new document took from a cart, which gives it up once the document is saved. */
  from_cart?: { type: CartType; entries: CartEntry[] };
}

export type LineOf<Values extends DocumentValues> = Values['lines'][number];

export interface Reply<Doc> {
  data: Doc;
  message?: string;
}

/** What stands before `/approve/{id}` or `/cancel/{id}` in some paths. */
export type BaseOf<Path, Action extends string> = Path extends `${infer Base}/${Action}/{id}` ? Base : never;

/** What a kind of document supplies to the one life cycle. */
export interface DocumentType<
  Doc extends SavedDocument = SavedDocument,
  Values extends DocumentValues = DocumentValues,
  Body extends object = object,
> extends DocumentScreens {
  /** Its declaration, which has its paths and fields. Its words are `resources.<resource>`. */
  resource: string;
  entity: RecordHistoryProps['entity'];
  papers: readonly [PaperKind, ...PaperKind[]];
  /** A line's fields that the request names otherwise, by the request's name. */
  renamed?: Record<string, string>;
  /** The line behind each of the request's lines, where they are not one to one. */
  sentLines?(lines: LineOf<Values>[]): LineOf<Values>[];
  /** A document that this user can only look at, whatever its status. */
  isFixed?(document: Doc, access: Access): boolean;
  /** The second store of a document that two stores see. */
  otherStoreOf?(document: Doc): number;
  checkLine(line: LineOf<Values>, values: Values): LineProblems;
  /** The request, less the document's id, version, store and declared fields. */
  bodyOf(values: Values): Partial<Body>;
  /** False for a record of another kind that has the same paths. */
  isOfKind?(document: Doc): boolean;
  /** Where it is approved and cancelled. */
  actionsPath: BaseOf<ApiPath<'post'>, 'approve'>;
}
