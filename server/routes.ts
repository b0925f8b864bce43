import { MODULES } from './areas';
import type { Route } from './http/route';

/** The writes of a sale, and the reads that must show it at once. */
export const SELLING = [
  'quoteOrder',
  'saveOrder',
  'createOrderByProduct',
  'updateOrderByProduct',
  'removeOrderLines',
  'approveOrder',
  'sellAtCounter',
  'queueDraft',
  'getOrder',
  'listOrders',
  'printOrder',
  'printOrderLandscape',
  'getOrderPaymentQr',
  'createVoucher',
  'getVoucher',
  'listVouchers',
  'printVoucher',
  'openShift',
  'getCurrentShift',
  'getShift',
  'signOut',
];

export const ROUTES: readonly Route[] = MODULES.flatMap(({ routes }) => routes).map((route) =>
  SELLING.includes(route.name) ? { ...route, isSelling: true } : route,
);
