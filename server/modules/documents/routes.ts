import type { z } from 'zod';
import { Ids } from '../../http/fields';
import { Nothing, type Route, writeRoute } from '../../http/route';
import { cancelDocument, deleteDrafts, type DocumentType } from './life-cycle';
import { Cancellation } from './schema';
import type { Document } from './storage';

interface Naming {
  path: string;
  /** As in `cancelOrder`. */
  name: string;
  data: z.ZodType;
}

export function cancelRoute<View extends Document>(
  type: DocumentType<View>,
  { path, name, data }: Naming,
): Route {
  return writeRoute(
    {
      method: 'POST',
      path: `${path}/cancel/:id`,
      name: `cancel${name}`,
      summary: 'Cancel with a reason, writing opposite entries',
      permission: `${type.area}-delete`,
      body: Cancellation,
      data,
    },
    (context, { id, body }) => cancelDocument(context, type, id, body),
  );
}

export function destroyRoute<View extends Document>(
  type: DocumentType<View>,
  { path, name, salesStaff }: Omit<Naming, 'data'> & { salesStaff?: true },
): Route {
  return writeRoute(
    {
      method: 'DELETE',
      path: `${path}/destroy`,
      name: `delete${name}s`,
      summary: 'Delete drafts: all or none',
      permission: `${type.area}-delete`,
      salesStaff,
      body: Ids,
      data: Nothing,
    },
    (context, { body }) => deleteDrafts(context, type, body.ids),
  );
}
