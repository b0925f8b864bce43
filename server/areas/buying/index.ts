import type { Module } from '../../http/modules';
import { landedCostKind } from './landed-costs';
import { receiptKind } from './receipts';

export * from './receipts';

export const buyingArea: Module[] = [receiptKind, landedCostKind];
