export { orderRoutes } from './routes';
