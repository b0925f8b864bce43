import { AUDIT_AREAS, type AuditedEntity } from '../../../../domain/audit';
import { defineResource, restPaths, type ShapeOf } from '../../../schema/define';
import { search, text, type Field } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import type { Resource, ResourceList } from '../../../schema/types';
import type { NamedSource } from '../../../ui/inputs/NamedBox';

interface MasterList<Source> extends Pick<ResourceList, 'feature'> {
  /** The place of its tab. */
  order: number;
  name: string;
  entity: AuditedEntity;
  /** Those beside the name. */
  fields?: { [Name in ShapeOf<Source>['column']]?: Field };
}

/** The screen of one of a store's lists of names, as a tab beside the others. */
export function masterList<Source extends NamedSource>(source: Source, list: MasterList<Source>): Resource {
  const { name, entity, fields = {}, order, feature } = list;
  const path: NamedSource = source;
  // The names were checked against this list's own rows, and below only those of all lists are known.
  const names = ['name', ...Object.keys(fields)] as 'name'[];
  return defineResource({
    name,
    area: AUDIT_AREAS[entity],
    api: restPaths(path),
    fields: { name: text({ required: true }), ...fields },
    lists: [
      {
        path: `/lists/${name.replaceAll('_', '-')}`,
        menu: { group: 'master_lists', order },
        feature,
        columns: [...names, STORE_COLUMN],
        filters: { name: search({ label: 'fields.keyword' }) },
        editor: {
          size: 'small',
          history: entity,
          sharedNote: 'form.shared_list',
          sections: [{ fields: names }],
        },
      },
    ],
  });
}
