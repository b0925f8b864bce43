export { returnRoutes } from './routes';
export { findSold } from './sold';
export { returnType } from './queries';
