import type { Module } from '../../http/modules';
import { activityRoutes } from './activity';
import { closingRoutes } from './closing';
import { commissionModule } from './commission';
import { dashboardRoutes } from './dashboard';
import { handOverRoute } from './hand-over';
import { monthEndRoutes } from './month-end';
import { promotionReportRoutes } from './promotions';
import { salesDayRoutes } from './sales-day';
import { salesReportRoutes } from './sales-report';

export const reportsArea: Module[] = [
  { tag: 'sales', routes: [...salesReportRoutes, ...promotionReportRoutes, ...salesDayRoutes] },
  { tag: 'activity', routes: activityRoutes },
  commissionModule,
  { tag: 'summary', routes: [...monthEndRoutes, ...closingRoutes, handOverRoute] },
  { tag: 'dashboard', routes: dashboardRoutes },
];
