import type { Module } from '../../http/modules';
import { bankFeedModule } from './bank-feeds';
import { bankLineModule } from './bank-lines';
import { cashRoutes } from './cash';
import { adjustmentKind, debtRoutes } from './debts';
import { fundModule } from './funds';
import { spareWriteOffs } from './order-credits';
import { voucherKind } from './vouchers';

export * from './bank-feeds';
export * from './bank-lines';
export * from './bills';
export * from './debts';
export * from './funds';
export * from './invoicing';
export * from './order-credits';
export * from './vouchers';

export const moneyArea: Module[] = [
  fundModule,
  voucherKind,
  { tag: 'cash', routes: cashRoutes },
  bankLineModule,
  bankFeedModule,
  { tag: 'debts', routes: debtRoutes, plugs: [spareWriteOffs] },
  adjustmentKind,
];
