import type { Route } from '../../http/route';
import { debtReportRoutes } from './report';

export const debtRoutes: Route[] = [...debtReportRoutes('agent'), ...debtReportRoutes('supplier')];
