export { voucherRoutes } from './routes';
export { checkNamedDocument, namedParty, payWithDocument } from './service';
export { heldByCollectors, voucherType, type VoucherView } from './queries';
