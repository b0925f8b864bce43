import type { Module } from '../../http/modules';
import { checkSheetKind } from './check-sheets';
import { lotModule } from './lots';
import { containerMoveKind } from './containers';
import { openingStockKind } from './opening-stock';
import { stockRoutes } from './stock';
import { transferKind, transferReceiptKind } from './transfers';

export { countRemarks } from './check-sheets';
export * from './lots';
export * from './containers';
export * from './opening-stock';
export * from './stock';

export const warehouseArea: Module[] = [
  { tag: 'stock', routes: stockRoutes },
  lotModule,
  checkSheetKind,
  transferKind,
  transferReceiptKind,
  openingStockKind,
  containerMoveKind,
];
