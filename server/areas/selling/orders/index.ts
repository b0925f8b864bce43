export { loadOrder, orders, type OrderView } from './queries';
export { transferFor } from './paper';
export { orderKind } from './routes';
export { orderOf, priceOrder, priceRequest, saveOrder } from './draft';
export { type Enforce, postOrder, STRICTLY } from './posting';
export { Order, OrderApproval, OrderLineInput, OrderSave } from './schema';
export { HAS_FAILED, hasDeliveryStatus } from './delivery-status';
export { OrderIds, SlipChoices, slipsOf } from './many';
