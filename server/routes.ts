import { MODULES } from './areas';
import type { Route } from './http/route';

/** The writes of a sale, and the reads that must show it at once. */
export const SELLING = [
  'quoteOrder',
  'saveOrder',
  'createOrderByProduct',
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
  'printVoucher',
  'openShift',
  'getCurrentShift',
  'signOut',
];

export const ROUTES: readonly Route[] = MODULES.flatMap(({ routes }) => routes).map((route) =>
  SELLING.includes(route.name) ? { ...route, isSelling: true } : route,
);
