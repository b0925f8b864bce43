export { salesReportRoutes } from './routes';
export { salesTotals, selectPostings, selectSalesDays } from './postings';
