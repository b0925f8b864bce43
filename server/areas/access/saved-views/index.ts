import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { sortKey, uniqueKey } from '../../../../domain/text';
import type { Row } from '../../../db/types';
import { EVERYONE } from '../../../http/access';
import type { Context } from '../../../http/context';
import { anyText, requiredText } from '../../../http/fields';
import { recordRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { lockStore } from '../../../http/scope';
import { conflict, found, invalid } from '../../../messages/refusals';

// A view is its account's own way to look at a list. It changes no record, so it is not on the audit trail.

const SavedView = z
  .object({ id: out.id, list: out.text, name: out.text, query: out.text })
  .meta({ id: 'SavedView' });

const NewView = z.object({
  list: requiredText().meta({ description: "The screen's own name for its list" }),
  name: requiredText(LIMITS.viewName),
  query: anyText(LIMITS.note).meta({ description: 'Its filters, order and columns, as in an address' }),
});
const ViewChange = NewView.omit({ list: true }).partial();

type View = Row<'saved_views'>;

async function ownViews({ db, actor }: Context): Promise<View[]> {
  const views = await db.selectFrom('saved_views').selectAll().where('account_id', '=', actor.id).execute();
  return views.toSorted((a, b) => (sortKey(a.name) < sortKey(b.name) ? -1 : 1));
}

async function lockOwnViews(context: Context): Promise<View[]> {
  await lockStore(context);
  return ownViews(context);
}

function refuseNamesake(others: View[], { list, name }: Pick<View, 'list' | 'name'>): void {
  if (others.some((other) => other.list === list && uniqueKey(other.name) === uniqueKey(name)))
    throw invalid('name', 'already_taken');
}

async function createView(context: Context, input: z.output<typeof NewView>): Promise<View> {
  const views = await lockOwnViews(context);
  if (views.length >= LIMITS.views) throw conflict('too_many_views', { max: LIMITS.views });
  refuseNamesake(views, input);
  return context.db
    .insertInto('saved_views')
    .values({ ...input, account_id: context.actor.id })
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function updateView(context: Context, id: number, input: z.output<typeof ViewChange>): Promise<View> {
  const views = await lockOwnViews(context);
  const view = found(views.find((one) => one.id === id));
  const { name = view.name, query = view.query } = input;
  refuseNamesake(
    views.filter((other) => other !== view),
    { ...view, name },
  );
  await context.db.updateTable('saved_views').set({ name, query }).where('id', '=', id).execute();
  return { ...view, name, query };
}

async function deleteView(context: Context, id: number): Promise<void> {
  found((await lockOwnViews(context)).find((view) => view.id === id));
  await context.db.deleteFrom('saved_views').where('id', '=', id).execute();
}

export const savedViewRoutes: Route[] = [
  readRoute(
    {
      path: '/saved-views',
      name: 'listSavedViews',
      summary: "The caller's saved views of every list, by name",
      ...EVERYONE,
      data: z.array(SavedView),
    },
    ownViews,
  ),
  ...recordRoutes({
    path: '/saved-views',
    name: 'SavedView',
    area: 'account',
    data: SavedView,
    create: { ...EVERYONE, body: NewView, save: createView },
    update: { ...EVERYONE, body: ViewChange, save: updateView },
    remove: { ...EVERYONE, summary: "Delete one of the caller's views", run: deleteView },
  }),
];
