import { defineNamedList } from '../../../http/named-list';
import { namedListRoutes } from '../../../http/named-list-routes';
import type { Route } from '../../../http/route';

export const brands = defineNamedList({
  table: 'brands',
  entity: 'brand',
  alsoReadBy: ['commission-list'],
  isShared: true,
  path: '/brands',
  names: { one: 'Brand', many: 'Brands' },
});

export const brandRoutes: Route[] = namedListRoutes(brands);
