export { voucherRoutes } from './routes';
export { checkNamedOrder, namedParty, payWithDocument } from './service';
export { heldByCollectors, voucherType, type VoucherView } from './queries';
