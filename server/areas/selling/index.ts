import type { Module } from '../../http/modules';
import { counterCopyRoutes } from './counter-copy';
import { copyCounterSetup, counterSetupRoutes } from './counter-setup';
import { counter } from './counter';
import { lineSearchRoutes } from './line-search';
import { orderKind } from './orders';
import { returnKind } from './returns';
import { shiftModule } from './shifts';
import { tripModule } from './trips';
import { warranty } from './warranty';

export { countOpenSales, saleTaken, saleToInvoice } from './counter';
export * from './orders';
export { searchSales } from './sales-search';
export { countOpenShifts, longOpenShifts, selectShifts, SHIFT_READERS } from './shifts';
export { selectTrips } from './trips';
export { selectTickets } from './warranty';

export const sellingArea: Module[] = [
  orderKind,
  counter,
  returnKind,
  shiftModule,
  tripModule,
  warranty,
  { tag: 'counter', routes: counterSetupRoutes, plugs: [copyCounterSetup] },
  { tag: 'counter', routes: counterCopyRoutes },
  { tag: 'lines', routes: lineSearchRoutes },
];
