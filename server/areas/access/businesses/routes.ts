import { readRoute, type Route, writeRoute } from '../../../http/route';
import { businesses } from './queries';
import { Business, BusinessUpdate } from './schema';
import { updateBusiness } from './service';

export const businessRoutes: Route[] = [
  readRoute(
    {
      path: '/businesses/:id',
      name: 'getBusiness',
      summary: 'One business',
      permission: 'owner',
      data: Business,
    },
    (context, { id }) => businesses.load(context, id),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/businesses/:id',
      name: 'updateBusiness',
      summary: 'Change a business, as an owner of all its stores',
      permission: 'owner',
      body: BusinessUpdate,
      data: Business,
    },
    (context, { id, body }) => updateBusiness(context, id, body),
  ),
];
