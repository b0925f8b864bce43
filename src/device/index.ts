export { type DraftBody, queueDraft, ROAD_ORDER_PATH } from './drafts';
export { sendUnsent } from './sender';
export type {
  Catalogue,
  CounterSetup,
  Device,
  DeviceCustomer,
  DeviceProduct,
  DeviceRules,
  Sale,
} from './types';
export { UnsentChip } from './UnsentChip';
export { useDevice } from './useDevice';
export { type Connection, useConnection, useDebt, useUnsent, useUnsentSales } from './useUnsent';
