import type { z } from 'zod';
import { distinct } from '../../domain/collections';
import { DOCUMENT_KINDS, type DocumentKind } from '../../domain/documents';
import type { Action } from '../../domain/permissions';
import type { Access } from '../http/access';
import type { Context } from '../http/context';
import { type ByFilters, sheetOfExport, type SheetTotals, type StoreSheet } from '../http/export';
import type { List } from '../http/list';
import { defineHook, type Module } from '../http/modules';
import { listRoutes, type Naming, recordRoutes } from '../http/record-routes';
import { type Endpoint, type Route, writeRoute } from '../http/route';
import type { SheetLayout } from '../http/workbook';
import type { Expected } from './expected';
import { areaOf, cancelDocument, deleteDrafts, type DocumentType } from './life-cycle';
import { Cancellation, type DraftInput } from './schema';
import type { Document } from './storage';

/** How a kind is cancelled, if that takes more than the usual terms. */
export interface Cancelling<Terms> {
  body: z.ZodType<Terms>;
  /** In place of the area's right to delete. */
  permission?: Access['permission'];
  cancel<View extends Document>(
    context: Context,
    type: DocumentType<View>,
    id: number,
    terms: Terms,
  ): Promise<View>;
}

interface Kind<
  Shape extends z.ZodRawShape,
  Stored,
  Item extends z.ZodType,
  Figures extends z.ZodRawShape,
  Data extends z.ZodType,
  Draft,
  Approval,
  Known,
>
  extends Naming, Partial<Module> {
  tag: string;
  /** One document, as the API shows it. */
  data: Data;
  /** Where `get` is, if not under `path`. */
  readPath?: string;
  /** Sales staff may read and print those in their scope, and delete such drafts. */
  salesStaff?: true;
  list: List<Shape, Stored, Item>;
  /** What the list's route has of its own. */
  listed: Pick<Endpoint, 'summary'> & { name?: string; beside?: true };
  totals?: SheetTotals<NoInfer<Shape>, Figures>;
  /** The list's export, which is also a sheet of the store's. */
  sheet?: ByFilters<NoInfer<Shape>, SheetLayout<z.output<Item>>>;
  /** `createPath` is where drafts are posted, if not to `path`. */
  draft?: {
    body: z.ZodType<Draft>;
    createPath?: string;
    save(context: Context, input: Draft): Promise<z.input<Data>>;
  };
  /** Without it, the kind is posted as it is made, by a route of its own. */
  approval?: {
    body: z.ZodType<Approval>;
    approve(context: Context, id: number, input: Approval): Promise<z.input<Data>>;
  };
  cancelling?: Cancelling<Cancellation>;
  /** From `printed`. */
  paper?(route: Naming & Access): Route;
  expected: Expected<Known>;
}

/** What verify, the store's export, the feed of changes and the tests of routes go through. */
interface DeclaredKind extends Naming {
  kinds: readonly DocumentKind[];
  readers: Access;
  expected: Expected;
  sheet?: StoreSheet;
}

const declarations = defineHook<DeclaredKind>();

/** In the order of `KINDS`. */
export function declaredKinds(): DeclaredKind[] {
  const declared = declarations.parts();
  return distinct(
    DOCUMENT_KINDS.map((kind) => {
      const declaration = declared.find(({ kinds }) => kinds.includes(kind));
      if (!declaration) throw new Error(`No area lists the kind ${kind}`);
      return declaration;
    }),
  );
}

/** All that the server does with a kind of document. Its `routes` are those beyond the usual ones. */
export function defineKind<
  View extends Document,
  Shape extends z.ZodRawShape,
  Stored,
  Item extends z.ZodType,
  Figures extends z.ZodRawShape,
  Data extends z.ZodType,
  Draft extends DraftInput,
  Approval,
  Known,
>(type: DocumentType<View>, kind: Kind<Shape, Stored, Item, Figures, Data, Draft, Approval, Known>): Module {
  const { path, name, list, totals, sheet, draft, approval, expected } = kind;
  const { cancelling = { body: Cancellation, cancel: cancelDocument } } = kind;
  const data: z.ZodType = kind.data;
  const area = areaOf(type);
  const readers = { permission: `${area}-list`, salesStaff: kind.salesStaff } as const;
  const write = (verb: string, action: Action, summary: string) =>
    ({
      method: 'POST',
      path: `${path}/${verb}/:id`,
      name: verb + name,
      permission: `${area}-${action}`,
      summary,
      data,
    }) as const;

  const routes = [
    listRoutes({ path, name: `list${name}s`, ...readers, ...kind.listed }, list, sheet, totals),
    recordRoutes({
      path,
      name,
      area,
      data,
      read: { ...readers, path: `${kind.readPath ?? path}/:id`, load: type.records.load },
      destroy: approval && {
        salesStaff: kind.salesStaff,
        summary: 'Delete drafts: all or none',
        run: (context, ids) => deleteDrafts(context, type, ids),
      },
      create: draft && { ...draft, path: draft.createPath ?? path },
      update: draft && {
        body: draft.body,
        save: (context, id, input: Draft) => draft.save(context, { ...input, id }),
      },
    }),
    approval &&
      writeRoute(
        {
          ...write('approve', 'update', 'Approve a draft, posting its entries'),
          body: approval.body,
        },
        (context, { id, body }) => approval.approve(context, id, body),
      ),
    writeRoute(
      {
        ...write('cancel', 'delete', 'Cancel with a reason, writing opposite entries'),
        ...(kind.cancelling?.permission && { permission: kind.cancelling.permission }),
        body: cancelling.body,
      },
      (context, { id, body }) => cancelling.cancel(context, type, id, body),
    ),
    kind.paper?.({ path: `${path}/export-pdf`, name: `print${name}`, ...readers }),
    kind.routes,
  ];
  const declared = {
    path,
    name,
    kinds: type.kinds,
    readers,
    expected,
    sheet: sheet && sheetOfExport(`export${name}s`),
  };
  return {
    tag: kind.tag,
    routes: routes.flatMap((some) => some ?? []),
    plugs: [declarations.plug(declared), ...(kind.plugs ?? [])],
  };
}
