import type { Route } from '../../../http/route';
import { agentActivityRoute, supplierActivityRoute } from './parties';
import { productActivityRoute } from './product';

export const activityRoutes: Route[] = [agentActivityRoute, supplierActivityRoute, productActivityRoute];
