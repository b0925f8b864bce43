export { salesReportRoutes } from './routes';
export { selectCollections } from './collections';
export { ordersByDay } from './order-count';
export { salesTotals, selectPostings, selectSalesDays } from './postings';
