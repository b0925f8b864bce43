export { voucherRoutes } from './routes';
export { checkNamedOrder, namedParty, payWithDocument } from './service';
