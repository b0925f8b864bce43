export { returnRoutes } from './routes';
export { findSold } from './sold';
