import type { Module } from '../../http/modules';
import { dashboardRoutes } from './dashboard';
import { monthEndRoutes } from './month-end';
import { promotionReportRoutes } from './promotions';
import { salesReportRoutes } from './sales-report';

export const reportsArea: Module[] = [
  { tag: 'sales', routes: [...salesReportRoutes, ...promotionReportRoutes] },
  { tag: 'summary', routes: monthEndRoutes },
  { tag: 'dashboard', routes: dashboardRoutes },
];
