import type { Area } from '../../domain/permissions';
import type { ApiPath, BodyOf, QueryOf, ReplyOf, RowOf } from '../providers/apiTypes';
import { declareEndpoints, type Endpoints } from '../providers/dataProvider';
import type { Field } from './fields';
import type { List, ListOptions, Resource, ResourceListOptions } from './types';

/** An object's keys, and those of the objects in it: `agency` and `agency.name`. */
type Paths<T> = {
  [K in keyof T & string]-?: NonNullable<T[K]> extends unknown[]
    ? K
    : NonNullable<T[K]> extends object
      ? K | `${K}.${keyof NonNullable<T[K]> & string}`
      : K;
}[keyof T & string];

type FilterName<Key> = Key extends `${infer Range}[${string}]` ? Range : Key & string;

type InputName<Create> = [Create] extends [never] ? never : keyof BodyOf<Create> & string;

/** What `openapi/` says of a list path, and of the path that creates its records. */
export interface ShapeOf<ListPath, Create = never> {
  row: RowOf<ListPath> & { id: number };
  reply: ReplyOf<ListPath>;
  column: Paths<RowOf<ListPath>> & string;
  total: Paths<ReplyOf<ListPath>> & string;
  filter: FilterName<keyof QueryOf<ListPath>>;
  counted: QueryOf<ListPath> extends { count_by?: infer Name } ? Name & string : never;
  sort: QueryOf<ListPath> extends { sort_by?: infer Key } ? Key & string : never;
  input: InputName<Create> | (keyof RowOf<ListPath> & string);
}

type Fields<Name extends string> = { [Key in Name]?: Field };

interface ListDeclaration<ListPath> extends ListOptions<ShapeOf<NoInfer<ListPath>>> {
  name: string;
  api: { list: ListPath; export?: ApiPath };
  fields?: Fields<ShapeOf<NoInfer<ListPath>>['column']>;
}

/** A list that is no resource, such as a report or a history. Show it with `ListPage` or `DataList`. */
export function defineList<ListPath extends ApiPath>(declaration: ListDeclaration<ListPath>): List {
  return declaration as unknown as List;
}

interface ResourceDeclaration<ListPath, Create> {
  name: string;
  area: Area;
  api: Omit<Endpoints, 'list' | 'create'> & { list: ListPath; create?: Create };
  /** A field that is not declared is plain text. */
  fields: Fields<ShapeOf<NoInfer<ListPath>, NoInfer<Create>>['column' | 'input']>;
  lists: ResourceListOptions<ShapeOf<NoInfer<ListPath>, NoInfer<Create>>>[];
}

/** An entity's lists, forms, routes and menu entries. Every name in it is checked against `openapi/`. */
export function defineResource<ListPath extends ApiPath, Create extends ApiPath<'post'> = never>(
  declaration: ResourceDeclaration<ListPath, Create>,
): Resource {
  const resource = declaration as unknown as Resource;
  const { name, api, fields } = resource;
  declareEndpoints(name, api);
  const lists = resource.lists.map((list) => ({
    create: list.editor,
    edit: list.editor,
    ...list,
    name,
    api,
    fields: { ...fields, ...list.fields },
  }));
  return { ...resource, lists };
}

/** The `api` of a resource that is a plain REST collection. */
export function restPaths<Path extends string>(path: Path) {
  const one = `${path}/{id}` as const;
  return { list: path, one, create: path, update: one, remove: one, export: `${path}/export` } as const;
}

/** The same where records are deleted together, all or none. */
export function bulkPaths<Path extends string>(path: Path) {
  return { ...restPaths(path), remove: undefined, destroy: `${path}/destroy` } as const;
}

/** A column that is off until the user turns it on. */
export function hidden<const Name extends string>(field: Name): { field: Name; hidden: true } {
  return { field, hidden: true };
}
