export { holdWithDocument, payWithDocument, postInCategory } from './posting';
export { checkNamedDocument, createVoucher, moveFunds, namedParty } from './service';
export { heldByCollectors, tenderOf, voucherType } from './queries';
export { TENDER_OUTPUT } from './schema';
export { refundableOn } from './refundable';
export { paymentsAtApproval } from './paper';
export { voucherKind } from './routes';
export { WITH_REFUND } from './cancellation';
