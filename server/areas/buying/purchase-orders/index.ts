export { leftToReceive, receiveOnOrder, requirePurchaseOrder } from './receiving';
export { purchaseOrderKind } from './routes';
export { PurchaseOrderRow } from './schema';
export { savePurchaseOrder } from './service';
