export { receiptBill } from './bill';
export { PURCHASE_FILTERS } from './by-supplier';
export { BoughtFor, loadOrdersOf } from './for-order';
export { kindsOf, POSTED_AS, receiptType, ReceiptTypeFilter, type ReceiptView } from './queries';
export { approveReceipt, saveReceipt } from './service';
export { receiptKind } from './routes';
export { Receipt } from './schema';
