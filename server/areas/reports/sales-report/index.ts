export { salesReportRoutes } from './routes';
export { selectCollections } from './collections';
export { ordersByDay } from './order-count';
export { SalesGroup, salesGroups } from './groups';
export { salesTotals, selectPostings, selectSalesDays } from './postings';
