export * from './declared';
export { forgetStockEntries, holdSums, sumLedgers } from './filling';
export { summed } from './reading';
export { asSums, columnsOf, startOf, type Sum, unsummed } from './sum';
