import type { AuditAction, AuditedEntity } from '../../domain/audit';
import { type Author, type Facts, recordChange, recordChanges } from './audit';
import type { Context } from './context';
import { scoped } from './row-scope';
import { isVersioned } from './versions';

interface Identified {
  id: number;
  store_id: number | null;
  version?: number;
}

export interface EntitySpec<View extends Identified> {
  name: AuditedEntity;
  /** The record as the API shows it, or a 404 when it is outside the caller's scope. */
  load(context: Context, id: number): Promise<View>;
  label(view: View): string;
  facts(view: View): Facts;
}

/** Each of these reads the record back, writes the audit trail and returns what the reply should show. */
export interface Entity<View extends Identified> extends EntitySpec<View> {
  created(context: Context, id: number): Promise<View>;
  changed(
    context: Context,
    before: View,
    options?: { action?: AuditAction; secrets?: readonly string[] },
  ): Promise<View>;
  /** `effects` counts what went with it. */
  deleted(context: Context, before: View, effects?: Facts): Promise<void>;
  deletedAll(author: Author, views: readonly View[]): Promise<void>;
  /** The trail of many records that the caller has read back. One without a `before` is new. */
  savedAll(author: Author, views: readonly { before?: View; after: View }[]): Promise<void>;
}

export function defineEntity<View extends Identified>(spec: EntitySpec<View>): Entity<View> {
  // In a write too, so that one which reaches outside the caller's scope is rolled back.
  const load = (context: Context, id: number): Promise<View> => spec.load(scoped(context), id);
  const subject = (view: View) => ({
    entity: spec.name,
    id: view.id,
    storeId: view.store_id,
    label: spec.label(view),
  });
  return {
    ...spec,
    load,
    async created(context, id) {
      const view = await load(context, id);
      await recordChange(context, { ...subject(view), action: 'created', after: spec.facts(view) });
      return view;
    },
    async changed(context, before, { action = 'changed', secrets } = {}) {
      const view = await load(context, before.id);
      const entries = await recordChanges(context, [
        { ...subject(view), action, secrets, before: spec.facts(before), after: spec.facts(view) },
      ]);
      // The entry raised the version after the view was read.
      return isVersioned(spec.name) && view.version ? { ...view, version: view.version + entries } : view;
    },
    async savedAll(author, views) {
      await recordChanges(
        author,
        views.map(({ before, after }) => ({
          ...subject(after),
          action: before ? 'changed' : 'created',
          before: before && spec.facts(before),
          after: spec.facts(after),
        })),
      );
    },
    async deletedAll(author, views) {
      await recordChanges(
        author,
        views.map((view) => ({ ...subject(view), action: 'deleted', before: spec.facts(view) })),
      );
    },
    deleted: (context, before, effects) =>
      recordChange(context, {
        ...subject(before),
        action: 'deleted',
        before: { ...spec.facts(before), ...effects },
      }),
  };
}
