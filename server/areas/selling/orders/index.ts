export { orders, type OrderView } from './queries';
export { transferFor } from './paper';
export { orderKind } from './routes';
