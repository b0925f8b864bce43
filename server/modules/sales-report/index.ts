export { salesReportRoutes } from './routes';
