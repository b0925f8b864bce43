export { voucherRoutes } from './routes';
export { checkNamedOrder, namedParty, payWithDocument } from './service';
export { heldByCollectors } from './queries';
