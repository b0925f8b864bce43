import type { Route } from '../../../http/route';
import { salesDayRoute } from './day';
import { usualBasketRoute } from './usual-basket';

export const salesDayRoutes: Route[] = [salesDayRoute, usualBasketRoute];
