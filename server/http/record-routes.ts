import { z } from 'zod';
import type { Action, Area } from '../../domain/permissions';
import type { Access } from './access';
import { COMPARISON } from './comparison';
import type { Context } from './context';
import { type ByFilters, exportRoute, type SheetTotals } from './export';
import { Ids } from './fields';
import type { List } from './list';
import { listRoute, totalledRoute } from './list-routes';
import { type Endpoint, type Long, Nothing, readRoute, type Route, writeRoute } from './route';
import type { SheetLayout } from './workbook';

/** A list and, with a `sheet`, its export. Its `totals` are in both. */
export function listRoutes<
  Shape extends z.ZodRawShape,
  Stored,
  Item extends z.ZodType,
  Figures extends z.ZodRawShape,
>(
  spec: Endpoint & Access & { beside?: true; exportPath?: string },
  declared: List<Shape, Stored, Item>,
  sheet?: ByFilters<NoInfer<Shape>, SheetLayout<z.output<Item>>>,
  totals?: SheetTotals<NoInfer<Shape>, Figures>,
): Route[] {
  const list = totals?.compares ? { ...declared, filters: { ...declared.filters, ...COMPARISON } } : declared;
  const page = totals ? totalledRoute(spec, list, totals) : listRoute(spec, list);
  const exported = {
    ...spec,
    path: spec.exportPath ?? `${spec.path}/export`,
    name: spec.name.replace(/^list/, 'export'),
  };
  return sheet ? [page, exportRoute(exported, list, sheet, totals)] : [page];
}

export interface Naming {
  path: string;
  /** As in `getProduct`. */
  name: string;
}

interface RecordRoutes<Data extends z.ZodType, Created, Changed> extends Naming {
  /** Whose permissions the routes take. */
  area: Area;
  data: Data;
  read?: Partial<Access> & { path?: string; load(context: Context, id: number): Promise<z.input<Data>> };
  create?: Partial<Access> & {
    path?: string;
    body: z.ZodType<Created>;
    long?: Long<NoInfer<Created>>;
    save(context: Context, input: Created): Promise<z.input<Data>>;
  };
  update?: Partial<Access> & {
    body: z.ZodType<Changed>;
    long?: Long<NoInfer<Changed>>;
    save(context: Context, id: number, input: Changed): Promise<z.input<Data>>;
  };
  /** Deletes many. */
  destroy?: Partial<Endpoint & Access> & { run(context: Context, ids: number[]): Promise<void> };
  remove?: Partial<Access> & { summary: string; run(context: Context, id: number): Promise<void> };
}

/** Those of read, create, update and delete that are given, at their usual addresses. */
export function recordRoutes<Data extends z.ZodType, Created, Changed>(
  spec: RecordRoutes<Data, Created, Changed>,
): Route[] {
  const { name, area, data, read, create, update, remove, destroy } = spec;
  const noun = name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const route = (verb: string, action: Action, summary: string) =>
    ({
      path: `${spec.path}/:id`,
      name: verb + name,
      permission: `${area}-${action}`,
      summary,
      data,
    }) as const;
  return [
    read &&
      readRoute({ ...route('get', 'list', `One ${noun}`), ...read }, (context, { id }) =>
        read.load(context, id),
      ),
    create &&
      writeRoute(
        { ...route('create', 'create', `Create one ${noun}`), method: 'POST', path: spec.path, ...create },
        (context, { body }) => create.save(context, body),
      ),
    update &&
      writeRoute(
        { ...route('update', 'update', `Change one ${noun}`), method: 'PUT', ...update },
        (context, { id, body }) => update.save(context, id, body),
      ),
    remove &&
      writeRoute(
        { ...route('delete', 'delete', remove.summary), method: 'DELETE', ...remove, data: Nothing },
        (context, { id }) => remove.run(context, id),
      ),
    destroy &&
      writeRoute(
        {
          ...route('delete', 'delete', 'Delete many: all or none'),
          method: 'DELETE',
          path: `${spec.path}/destroy`,
          name: `delete${name}s`,
          ...destroy,
          body: Ids,
          data: Nothing,
        },
        (context, { body }) => destroy.run(context, body.ids),
      ),
  ].filter((given) => given !== undefined);
}
